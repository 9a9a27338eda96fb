// The message catalogue, which Go shares: see internal/platform/text.
import { IntlMessageFormat } from 'intl-messageformat';
import type { Id } from './ids';
import { language } from './language.svelte';

/** A message as Go sends it. */
export interface Message {
  id: string;
  args?: Args;
}

/** Strings, numbers, booleans, and whole messages alone or in an array. One named `san` is moves. */
type Args = Record<string, unknown>;

const PHRASE_CALL = /<(\w[\w.]*(?: \w+)*)>/g;
const MOST_ROUNDS = 8;
// Outlined ones are too faint at the size of text.
const FIGURINES = '♚ ♛ ♜ ♝ ♞';

const compiled = new WeakMap<object, Map<string, IntlMessageFormat>>();

/** Takes in the language's phrases: `<name first second>` is the phrase with those words for $1 and $2. */
export function expanded(pattern: string): string {
  for (let round = 0; round < MOST_ROUNDS; round++)
    pattern = pattern.replace(PHRASE_CALL, (_, call: string) => {
      const words = call.split(' ');
      return language.patterns[`phrases.${words[0]}`]!.replace(/\$(\d)/g, (_, n: number) => words[n]!);
    });
  return pattern;
}

export function compile(id: string): IntlMessageFormat {
  const { code, patterns } = language;
  const known = compiled.get(patterns) ?? new Map<string, IntlMessageFormat>();
  compiled.set(patterns, known);
  if (!known.has(id))
    known.set(id, new IntlMessageFormat(expanded(patterns[id]!), code, {}, { ignoreTag: true }));
  return known.get(id)!;
}

/** Shows moves in English notation with the language's letters, or with figurines. */
export function written(san: string): string {
  const letters = (language.figurines ? FIGURINES : t('language.letters')).split(' ');
  return san.replace(/[KQRBN]/g, (letter) => letters['KQRBN'.indexOf(letter)] ?? letter);
}

function plain(value: unknown): string | number {
  if (Array.isArray(value)) return value.map(plain).join(' ');
  if (value && typeof value === 'object') return say(value as Message);
  return typeof value === 'number' ? value : String(value ?? '');
}

/** Words a message. One that cannot be worded shows its id and arguments, so that no refusal goes unsaid. */
export function say({ id, args }: Message): string {
  const pattern = language.patterns[id];
  // Most messages are bare words, and launch is quicker without compiling them.
  if (pattern && !/[{<]|''/.test(pattern)) return pattern;
  try {
    const values = Object.entries(args ?? {}).map(([name, value]) => [
      name,
      name === 'san' ? written(String(value)) : plain(value),
    ]);
    return compile(id).format(Object.fromEntries(values)) as string;
  } catch {
    return `${id} ${JSON.stringify(args ?? {})}`;
  }
}

/** Words one of the page's own messages. */
export function t(id: Id, args?: Args): string {
  return say({ id, args });
}

/** Whether the catalogue has words for a code that comes from outside. */
export function isId(id: string): id is Id {
  return id in language.patterns;
}

/** Lists whole items with the language's separator, leaving out those that are absent. */
export function listOf(
  kind: 'facts' | 'items' | 'names' | 'sentences',
  items: (string | false | undefined)[],
): string {
  const [first = '', ...others] = items.filter((item): item is string => !!item);
  return others.reduce((earlier, last) => t(`common.lists.${kind}`, { earlier, last }), first);
}

/** A number with so many decimals, and the language's sign before them. */
export function decimal(value: number, digits: number): string {
  return value.toFixed(digits).replace('.', t('language.decimalSign'));
}
