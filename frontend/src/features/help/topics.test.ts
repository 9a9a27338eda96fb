import { expect, test } from 'vitest';
import { language } from '../../text/language.svelte';
import { topics } from './topics';

test("the help shows each of the catalogue's entries, and no empty one", () => {
  const entries = topics().flatMap((topic) => topic.entries);
  expect(entries.filter(({ term, meaning }) => !term || !meaning)).toEqual([]);
  expect(entries.filter(({ diagram, caption }) => !diagram !== !caption)).toEqual([]);
  expect(entries).toHaveLength(
    Object.keys(language.patterns).filter((id) => /^help[.].*term$/.test(id)).length,
  );
});
