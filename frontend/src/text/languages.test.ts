// Holds each translation to the English catalogue.
import { describe, expect, test } from 'vitest';
import { compile } from './catalogue';
import { catalogues, speak } from './setup.test-helper';

const [ARGUMENT, NUMBER, SELECT, PLURAL, POUND] = [1, 2, 5, 6, 7];
const isPhrase = (id) => id.startsWith('phrases.');
const ids = Object.keys(catalogues.en).filter((id) => !isPhrase(id));

const flatten = (elements) =>
  elements.flatMap((e) => [e, ...Object.values(e.options ?? {}).flatMap(({ value }) => flatten(value))]);

function partsOf(code, id) {
  speak(code);
  try {
    return flatten(compile(id).getAst());
  } catch (error) {
    throw new Error(`${id} does not parse, or takes in a phrase that is missing`, { cause: error });
  }
}

const namesIn = (parts, ...types) => new Set(parts.filter((p) => types.includes(p.type)).map((p) => p.value));
const usedIn = (parts) => namesIn(parts, ARGUMENT, NUMBER, SELECT, PLURAL);
const choicesFor = (parts, name) =>
  parts.flatMap((p) => (p.value === name && p.options ? Object.keys(p.options) : []));

// English can show these codes as they are. Another language must choose its own word.
const isCode = (id, name) =>
  /^(claim|story|rules)\./.test(id) &&
  /^(piece\d?|\w+(Piece|Takes|Becomes)|(lost|got)\d|(phase|grade)\d\w|wing|side|mover|named)$/.test(name);

/** A claim has more arguments than English needs: all about each piece and move that it names. */
function isGiven(id, name, english) {
  const has = (start) => [...english].some((known) => start.test(known));
  const [, number] = /^(?:owner|piece|square)(\d)$/.exec(name) ?? [];
  const [, move] = /^(move|reply)(Piece|From|To|Action|Check|Twin|Takes|Becomes)?$/.exec(name) ?? [];
  return (
    english.has(name) ||
    (id.startsWith('claim.') &&
      (/^(who|foe|missed)$/.test(name) ||
        (!!number && has(new RegExp(`^(owner|piece|square)[${number}-9]`))) ||
        (!!move && has(new RegExp(`^${move}`)))))
  );
}

function faultsOfArguments(id, english, parts) {
  const [given, used] = [usedIn(english), usedIn(parts)];
  const shown = namesIn(parts, ARGUMENT, NUMBER, PLURAL);
  return [
    ...[...used].filter((name) => !isGiven(id, name, given)).map((name) => `is not given {${name}}`),
    ...[...namesIn(english, ARGUMENT, NUMBER)]
      .filter((name) => !isCode(id, name) && !used.has(name))
      .map((name) => `leaves out {${name}}`),
    ...[...shown].filter((name) => isCode(id, name)).map((name) => `shows the English code {${name}}`),
    ...choicesFor(english, 'variant')
      .filter((variant) => !choicesFor(parts, 'variant').includes(variant))
      .map((variant) => `lacks the variant ${variant}`),
  ];
}

function faultsOfPlurals(code, parts) {
  const rules = new Intl.PluralRules(code);
  const numbers = Array.from({ length: 120 }, (_, n) => n);
  return parts
    .filter((part) => part.type === PLURAL)
    .flatMap(({ value: name, options }) => {
      const showsNumber = (key) =>
        flatten(options[key].value).some((p) => p.type === POUND || (p.type && p.value === name));
      const forms = numbers.filter((n) => !options[`=${n}`]).map((n) => rules.select(n));
      const inflects = Object.keys(options).some((key) => /^(one|few|many)$/.test(key));
      const lacking = [...new Set(forms)].filter((form) => inflects && !options[form]);
      const severalAreOne = numbers.some((n) => n !== 1 && !options[`=${n}`] && rules.select(n) === 'one');
      return [
        ...lacking.map((form) => `lacks the form "${form}" for {${name}}`),
        ...(options.one && severalAreOne && showsNumber('other') && !showsNumber('one')
          ? [`needs =1 for {${name}}, since "one" covers more numbers`]
          : []),
      ];
    });
}

test('every English message parses', () => {
  for (const id of ids) expect(partsOf('en', id), id).not.toEqual([]);
});

describe.each(Object.keys(catalogues).filter((code) => code !== 'en'))('language %s', (code) => {
  const patterns = catalogues[code];

  test('has every message, and no other', () => {
    expect(ids.filter((id) => !(id in patterns))).toEqual([]);
    expect(Object.keys(patterns).filter((id) => !isPhrase(id) && !(id in catalogues.en))).toEqual([]);
  });

  test('uses every phrase', () => {
    const called = new Set(Object.values(patterns).flatMap((p) => p.match(/(?<=<)[\w.]+/g) ?? []));
    const phrases = Object.keys(patterns).filter(isPhrase);
    expect(phrases.filter((id) => !called.has(id.slice('phrases.'.length)))).toEqual([]);
  });

  test('uses the arguments that it is given, with all its plural forms', () => {
    const faults = ids
      .filter((id) => id in patterns)
      .flatMap((id) => {
        const parts = partsOf(code, id);
        const found = [...faultsOfArguments(id, partsOf('en', id), parts), ...faultsOfPlurals(code, parts)];
        return [...new Set(found)].map((fault) => `${id} ${fault}`);
      });
    expect(faults).toEqual([]);
  });

  test('has five piece letters and twelve months', () => {
    expect(new Set(patterns['language.letters'].split(' ')).size).toBe(5);
    expect(patterns['language.months'].split('|')).toHaveLength(12);
  });
});
