import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { listOf, say } from './catalogue';
import { dayText } from './dates';
import { language } from './language.svelte';

const ids = Object.keys(language.patterns);
const areas = new Set(ids.map((id) => id.split('.')[0]));

const root = resolve(import.meta.dirname, '../../..');
const source = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.go', 'frontend/src'], {
  cwd: root,
  encoding: 'utf8',
})
  .split('\n')
  .filter((name) => /\.(go|ts|svelte)$/.test(name) && !/[._]test[.-]/.test(name))
  .map((name) => resolve(root, name))
  .filter((path) => existsSync(path))
  .map((path) => readFileSync(path, 'utf8').replace(/^\s*\/\/.*/gm, ''))
  .join('\n');

const FILE_NAME = /\.(pgn|json|db|csv|log|lock|sql|txt|tsv|svelte)$/;

/** The ids in the source, and the prefixes, ending in "." or "-", to which it adds a code. */
const named = [...source.matchAll(/(text\.New\(|\bt\()?["'`](([a-z]+)\.[\w./*-]*)(?=["'`%]|\$\{)/g)]
  .filter(([, call, name, area]) => call || (areas.has(area) && !FILE_NAME.test(name)))
  .map(([, , name]) => name);

const names = (name: string, id: string) => (/[.-]$/.test(name) ? id.startsWith(name) : id === name);

test('the catalogue has every id that the source uses', () => {
  expect(named.filter((name) => !ids.some((id) => names(name, id)))).toEqual([]);
});

test('the source uses every message', () => {
  expect(ids.filter((id) => !named.some((name) => names(name, id)))).toEqual([]);
});

test("messages nest, and users' text stays text", () => {
  const verbatim = (words: unknown) => ({ id: 'common.verbatim', args: { words } });
  const typed = "<b>{Users'}</b> # '{text}'";
  expect(say(verbatim([verbatim(typed), { id: 'games.size', args: { count: 1200 } }]))).toBe(
    `${typed} 1,200 games`,
  );
  expect(listOf('facts', ['a', false, '', typed])).toBe(`a · ${typed}`);
});

test('a message that cannot be worded shows its id and arguments', () => {
  expect(say({ id: 'none.such', args: { n: 1 } })).toBe('none.such {"n":1}');
  expect(say({ id: 'games.size' })).toBe('games.size {}');
});

test('a date shows the parts that are known', () => {
  expect([20240309, 20241200, 20240000, 0].map(dayText)).toEqual([
    '9 Mar 2024',
    'Dec 2024',
    '2024',
    'No date',
  ]);
});
