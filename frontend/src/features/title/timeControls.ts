import type { Options } from '../../bridge/types';

export type TimeControl = Pick<Options, 'clockSeconds' | 'incrementSeconds'>;

interface Preset extends TimeControl {
  speed: 'bullet' | 'blitz' | 'rapid' | 'classical';
}

const MINUTES = { min: 0.1, max: 180 };
const INCREMENT = { min: 0, max: 180 };

const preset = (speed: Preset['speed'], minutes: number, incrementSeconds: number): Preset => ({
  speed,
  clockSeconds: minutes * 60,
  incrementSeconds,
});

export const PRESETS: Preset[] = [
  preset('bullet', 1, 0),
  preset('bullet', 2, 1),
  preset('blitz', 3, 0),
  preset('blitz', 3, 2),
  preset('blitz', 5, 0),
  preset('blitz', 5, 3),
  preset('rapid', 10, 0),
  preset('rapid', 10, 5),
  preset('rapid', 15, 10),
  preset('classical', 30, 0),
  preset('classical', 30, 20),
  preset('classical', 90, 30),
];

export const inMinutes = (seconds: number): number => Number((seconds / 60).toFixed(2));

/** The place of a time control among the presets, or -1. */
export function presetIndex({ clockSeconds, incrementSeconds }: TimeControl): number {
  return PRESETS.findIndex(
    (one) => one.clockSeconds === clockSeconds && one.incrementSeconds === incrementSeconds,
  );
}

/** Reads the two custom boxes, or names the one that is wrong. A comma may mark the decimals. */
export function readCustom(
  minutesText: string,
  incrementText: string,
): TimeControl | 'minutes' | 'increment' {
  const minutes = Number(minutesText.replace(',', '.'));
  const increment = Number(incrementText);
  if (!(minutes >= MINUTES.min && minutes <= MINUTES.max)) return 'minutes';
  if (!(Number.isInteger(increment) && increment >= INCREMENT.min && increment <= INCREMENT.max))
    return 'increment';
  return { clockSeconds: Math.round(minutes * 60), incrementSeconds: increment };
}
