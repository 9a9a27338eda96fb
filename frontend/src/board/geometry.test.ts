import { expect, test } from 'vitest';
import { centreOf, isDark, rowsOf, squareAt, stepCursor } from './geometry';

test('each side has its own first rank at the bottom', () => {
  expect(rowsOf('white')[7].join(' ')).toBe('a1 b1 c1 d1 e1 f1 g1 h1');
  expect(rowsOf('black')[7].join(' ')).toBe('h8 g8 f8 e8 d8 c8 b8 a8');
});

test.each(['white', 'black'])('a square is found at its own centre, seen from %s', (side) => {
  for (const square of rowsOf(side).flat()) expect(squareAt(centreOf(square, side), side)).toBe(square);
});

test.each([-0.01, 8, NaN])('%d is off the board', (n) => {
  expect(squareAt({ x: n, y: 1 }, 'white')).toBeUndefined();
  expect(squareAt({ x: 1, y: n }, 'white')).toBeUndefined();
});

test('a1 is dark and h1 is light', () => {
  expect(['a1', 'h1', 'd1', 'd8'].map(isDark)).toEqual([true, false, false, true]);
});

test.each([
  ['e2', 'ArrowUp', 'white', 'e3'],
  ['e7', 'ArrowUp', 'black', 'e6'],
  ['e7', 'ArrowLeft', 'black', 'f7'],
  ['a4', 'ArrowLeft', 'white', 'a4'],
  ['c4', 'End', 'white', 'h4'],
  ['c4', 'x', 'white', undefined],
])('the cursor on %s with %s, seen from %s, goes to %s', (from, key, side, to) => {
  expect(stepCursor(from, key, side)).toBe(to);
});
