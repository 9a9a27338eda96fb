import { expect, test } from 'vitest';
import { readCustom } from './timeControls';

test.each([
  ['7', '2', { clockSeconds: 420, incrementSeconds: 2 }],
  [' 1,5 ', '', { clockSeconds: 90, incrementSeconds: 0 }],
  ['180', '180', { clockSeconds: 10_800, incrementSeconds: 180 }],
  ['', '0', 'minutes'],
  ['0', '5', 'minutes'],
  ['181', '0', 'minutes'],
  ['ten', '0', 'minutes'],
  ['5', '-1', 'increment'],
  ['5', '0.5', 'increment'],
])('"%s" minutes and "%s" seconds give %o', (minutes, increment, expected) => {
  expect(readCustom(minutes, increment)).toEqual(expected);
});
