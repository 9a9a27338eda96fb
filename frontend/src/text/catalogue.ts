// The message catalogue, which Go shares: see internal/platform/text.
import { IntlMessageFormat } from 'intl-messageformat';
import type { Id } from './ids';

/** A message as Go sends it. */
export interface Message {
  id: string;
  args?: Args;
}

/** Strings, numbers, booleans, and whole messages alone or in an array. */
type Args = Record<string, unknown>;

const LANGUAGE = 'en';
// The long areas come with their screens, through addMessages, so that launch does not wait for them.
// The command line's never reach the page.
const areas = import.meta.glob<Record<string, string>>(
  ['@messages/en/*.json', '!**/{cli,endings,help,insights,learn,lessons}.json'],
  { eager: true, import: 'default' },
);

export const patterns: Record<string, string> = Object.assign({}, ...Object.values(areas));
const compiled = new Map<string, IntlMessageFormat>();

export function addMessages(...more: Record<string, string>[]): void {
  Object.assign(patterns, ...more);
}

export function compile(id: string): IntlMessageFormat {
  if (!compiled.has(id))
    compiled.set(id, new IntlMessageFormat(patterns[id]!, LANGUAGE, {}, { ignoreTag: true }));
  return compiled.get(id)!;
}

function plain(value: unknown): string | number {
  if (Array.isArray(value)) return value.map(plain).join(' ');
  if (value && typeof value === 'object') return say(value as Message);
  return typeof value === 'number' ? value : String(value ?? '');
}

/** Words a message. One that cannot be worded shows its id and arguments, so that no refusal goes unsaid. */
export function say({ id, args }: Message): string {
  const pattern = patterns[id];
  // Most messages are bare words, and launch is quicker without compiling them.
  if (pattern && !/[{]|''/.test(pattern)) return pattern;
  try {
    const values = Object.entries(args ?? {}).map(([name, value]) => [name, plain(value)]);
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
  return id in patterns;
}

/** Lists whole items with the language's separator, leaving out those that are absent. */
export function listOf(
  kind: 'facts' | 'items' | 'names' | 'sentences',
  items: (string | false | undefined)[],
): string {
  const [first = '', ...others] = items.filter((item): item is string => !!item);
  return others.reduce((earlier, last) => t(`common.lists.${kind}`, { earlier, last }), first);
}
