import { expect, test } from 'vitest';
import { formatClock, millisToNextTick } from './clock';

test.each([
  [300_000, '5:00'],
  [299_001, '5:00'],
  [299_000, '4:59'],
  [5_400_000, '1:30:00'],
  [3_599_500, '1:00:00'],
  [9_950, '0:10'],
  [9_400, '0:09.4'],
  [1, '0:00.1'],
  [-20, '0:00.0'],
])('%d ms reads %s', (millis, text) => {
  expect(formatClock(millis)).toBe(text);
});

test('the clock wakes exactly when its face changes', () => {
  for (let millis = 12_345; millis > 0; millis -= millisToNextTick(millis)) {
    const next = millis - millisToNextTick(millis);
    expect(formatClock(next + 1)).toBe(formatClock(millis));
    expect(formatClock(next)).not.toBe(formatClock(millis));
  }
});
