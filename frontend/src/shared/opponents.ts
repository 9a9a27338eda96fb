import type { Options, Results, Standing } from '../bridge/types';

export type Opponent = Pick<Options, 'humanLike'> & Partial<Pick<Options, 'level' | 'rating' | 'match'>>;

export const MATCHED: Opponent = { humanLike: true, match: true };

/** The options that choose an opponent. Go gives level 0 for a human-like one. */
export function opponentOptions({ level, rating }: { level: number; rating: number }): Opponent {
  return level > 0 ? { humanLike: false, level } : { humanLike: true, match: false, rating };
}

/** Whether this is a level against which a beginner stands no chance. */
export function isStrongLevel({ humanLike, level }: Options): boolean {
  return !humanLike && level >= 3;
}

export function standingAgainst(
  record: Results,
  { humanLike, level, rating }: Opponent,
): Standing | undefined {
  return humanLike
    ? record.ratings.find((standing) => standing.rating === rating)
    : record.levels.find((standing) => standing.level === level);
}
