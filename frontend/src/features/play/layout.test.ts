import { expect, test } from 'vitest';
import { isStacked } from './layout';

test.each([
  [400, 630, true],
  [800, 1100, true],
  [1132, 772, false],
  [832, 450, false],
])('%d x %d is stacked: %s', (width, height, stacked) => {
  expect(isStacked(width, height, 16)).toBe(stacked);
});
