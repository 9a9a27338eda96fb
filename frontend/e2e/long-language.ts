// A made-up language whose words are longer than any real one's.
import { IntlMessageFormat } from 'intl-messageformat';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from './harness';

const MESSAGES = resolve(import.meta.dirname, '../../internal/platform/text/messages');
export const LONG = 'en-XA';
export const TRANSLATIONS = readdirSync(MESSAGES).filter((code) => code !== 'en');

const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú' };
const [LITERAL, ARGUMENT, NUMBER, SELECT, PLURAL, POUND] = [0, 1, 2, 5, 6, 7];

/** Makes each word half as long again. */
const stretch = (text) =>
  text
    .replace(/[a-z]{2,}/gi, (word) => word + word.slice(-Math.ceil(word.length / 2)).toLowerCase())
    .replace(/[aeiou]/g, (vowel) => ACCENTED[vowel])
    .replaceAll("'", '’')
    .replace(/[{}]/g, "'$&'");

function write(elements) {
  const choices = ({ options }) =>
    Object.entries(options)
      .map(([key, { value }]) => `${key} {${write(value)}}`)
      .join(' ');
  const writers = {
    [LITERAL]: ({ value }) => stretch(value),
    [ARGUMENT]: ({ value }) => `{${value}}`,
    [NUMBER]: ({ value }) => `{${value}, number}`,
    [SELECT]: (element) => `{${element.value}, select, ${choices(element)}}`,
    [PLURAL]: (element) => `{${element.value}, plural, ${choices(element)}}`,
    [POUND]: () => '#',
  };
  return elements.map((element) => writers[element.type](element)).join('');
}

/** Returns a folder for TABIYA_MESSAGES, with the real languages and the made-up one. */
export async function withLongLanguage() {
  const folder = await scratchFolder();
  cpSync(MESSAGES, folder, { recursive: true });
  mkdirSync(join(folder, LONG));
  for (const name of readdirSync(join(MESSAGES, 'en'))) {
    const patterns = Object.entries(JSON.parse(readFileSync(join(MESSAGES, 'en', name), 'utf8'))).map(
      ([id, pattern]) => [id, write(new IntlMessageFormat(pattern, 'en', {}, { ignoreTag: true }).getAst())],
    );
    writeFileSync(join(folder, LONG, name), JSON.stringify(Object.fromEntries(patterns)));
  }
  return folder;
}
