import { expect, test } from 'vitest';
import { outcomeText, scoreText, spokenScore } from './wording';

test.each([
  [{ centipawns: 84 }, '+0.8', 'White leads by 0.8'],
  [{ centipawns: -560 }, '−5.6', 'Black leads by 5.6'],
  [{ centipawns: -4 }, '0.0', 'level'],
  [{ centipawns: 1234 }, '+12', 'White leads by 12.3'],
  [{ centipawns: -10000, mate: -3 }, '−M3', 'Black mates in 3'],
  [{ centipawns: 10000, result: '1-0' }, '1–0', 'White has won'],
])('the score %o', (score, written, spoken) => {
  expect([scoreText(score), spokenScore(score)]).toEqual([written, spoken]);
});

test('a resignation names the loser', () => {
  expect(
    outcomeText({ white: { id: 'player.you' }, result: '0-1', reason: 'resigned', details: { event: '' } }),
  ).toBe('0–1 · You resigned');
  expect(outcomeText({ result: '1-0', reason: 'resigned' })).toBe('1–0 · Black resigned');
});
