import { expect, test } from 'vitest';
import { clocksOf, timeAt } from './clocks';

const move = (ply, clockMillis, depth = 0) => ({
  ply,
  clockMillis,
  depth,
  color: ply % 2 ? 'white' : 'black',
});

test('a clock holds until its side moves again, and variations do not count', () => {
  const { white, black } = clocksOf([move(1, 60), move(2, 50), move(2, 9, 1), move(3), move(4, 0)]);
  expect([1, 2, 3, 4].map((ply) => timeAt(black, ply))).toEqual([undefined, 50, 50, 0]);
  expect(timeAt(white, 4)).toBe(60);
});

test('a game without times for both sides has no clocks', () => {
  expect(clocksOf([move(1, 60), move(2)])).toBeUndefined();
});
