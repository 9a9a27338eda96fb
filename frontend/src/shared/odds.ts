import type { Odds, Options } from '../bridge/types';

export const NO_ODDS: Odds = { ownPiece: '', otherPiece: '', otherClockSeconds: 0, otherIncrementSeconds: 0 };

export function hasTimeOdds({ clockSeconds, incrementSeconds, odds }: Options): boolean {
  const differs = odds.otherClockSeconds !== clockSeconds || odds.otherIncrementSeconds !== incrementSeconds;
  return clockSeconds > 0 && odds.otherClockSeconds > 0 && differs;
}

export function hasOdds(options: Options): boolean {
  return !!options.odds.ownPiece || !!options.odds.otherPiece || hasTimeOdds(options);
}
