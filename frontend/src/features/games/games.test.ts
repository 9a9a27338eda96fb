import { describe, expect, test } from 'vitest';
import { looksLikePGN } from './pasted';
import { listed, NONE, toggled, withRange } from './selection';
import { Viewport } from './viewport';

const FEN = '4k3/8/8/8/8/8/8/R3K3 w Q - 0 1';

describe('pasted text', () => {
  test.each([
    '[Event "Club"]\n\n*',
    'Look at this:\n[White “Amber”]\n1. e4',
    '1. e4 e5',
    '  1.Nf3',
    '1 e4 e5',
    '{A comment} 1. d4',
    'e4 e5 Nf3',
    `[FEN "${FEN}"]\n\n1. O-O-O`,
    `[FEN "${FEN}"]\n\n12... Kd7`,
  ])('%j is a game', (text) => expect(looksLikePGN(text)).toBe(true));

  test.each([
    '',
    'e4',
    'Buy 1. eggs 2. milk',
    FEN,
    `1. ${FEN}`,
    `[SetUp "1"]\n[FEN "${FEN}"]`,
    `${FEN} c0 "1. Ra8";`,
    '1r2k3/8/8/8/8/8/8/4K3 w - - 0 1',
    '3. b7/8/8/8/8/8/8/K1k5 w - -',
  ])('%j is not', (text) => expect(looksLikePGN(text)).toBe(false));
});

test('a selection is read in the order of the list, without hidden games', () => {
  const selection = toggled(withRange(toggled(NONE, 99), [7, 5, 3, 1], 3, 1), 3);
  expect(listed(selection, [7, 5, 3, 1])).toEqual([5, 1]);
});

test.each([3, 100_000, 5_000_000])('each of %i rows can be scrolled into view', (rows) => {
  const viewport = new Viewport(rows, 60, 500);
  for (const index of [0, 2, Math.floor(rows / 2), rows - 1]) {
    for (const from of [0, viewport.contentHeight]) {
      const scrollTop = viewport.reveal(index, from);
      const { first, end, top } = viewport.at(scrollTop);
      const onScreen =
        top + (index - first) * 60 - Math.min(scrollTop, Math.max(0, viewport.contentHeight - 500));
      expect(index >= first && index < end && end - first < 30).toBe(true);
      expect(onScreen).toBeGreaterThan(-1);
      expect(onScreen + 60).toBeLessThan(501);
    }
  }
});
