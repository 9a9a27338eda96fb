import type { ListedMove } from '../../bridge/analysis';
import type { Color } from '../../bridge/types';

/** A side's time after one of its moves. */
export interface Reading {
  ply: number;
  millis: number;
}

/** Each side's times along the main line, if the game has them for both. */
export function clocksOf(moves: readonly ListedMove[]): Record<Color, Reading[]> | undefined {
  const clocks: Record<Color, Reading[]> = { white: [], black: [] };
  for (const { depth, color, ply, clockMillis } of moves) {
    if (depth === 0 && clockMillis !== undefined) clocks[color].push({ ply, millis: clockMillis });
  }
  return clocks.white.length > 0 && clocks.black.length > 0 ? clocks : undefined;
}

/** The last time known at a half-move. */
export function timeAt(readings: readonly Reading[], at: number): number | undefined {
  return readings.findLast(({ ply }) => ply <= at)?.millis;
}
