import type { Options, Standing, Summary } from '../bridge/types';
import { sideNames } from './chess';
import { opponentText } from './play';

const LEVEL_CHARACTERS = [
  'leaves pieces hanging: a good first opponent.',
  'sees simple threats, and still slips up.',
  'is already strong, and punishes loose pieces.',
  'sees most tactics.',
  'calculates deeply.',
  'is the whole engine, holding nothing back.',
];

export const titleText = {
  tagline: 'Chess, offline. No account.',
  computer: 'Play the computer',
  level: 'Level',
  aboutLevel: (level: number) => `Level ${level} ${LEVEL_CHARACTERS[level - 1]}`,
  levelOnScale: (rating: number, topRating: number) =>
    rating > topRating ? `It plays as if rated over ${topRating}.` : `It plays as if rated about ${rating}.`,
  forBeginners: 'New to chess? Try Level 1 or the human-like opponent.',
  humanLike: 'Human-like opponent',
  rating: 'Rating',
  aboutRatings:
    'Ratings are approximate. They rest on Lichess games, mostly from 2013, and below 1000 they are extrapolated.',
  levelsOnScale: (levels: Standing[]) =>
    `On this scale, levels 1 to ${levels.length} are about ${new Intl.ListFormat('en-GB').format(levels.map(({ rating }) => String(rating)))}.`,
  suggested: (rating: number) => `Suggested next: ${rating}`,
  side: 'Your side',
  start: 'Start game',
  together: 'Play together',
  togetherHint: 'Two players, one screen',
  startTogether: 'Start',
  continue: 'Continue',
  showResult: 'See result',
  preview: 'The position of the game to continue',
  gameName: ({ options }: Summary) =>
    options.mode === 'together' ? 'Your two-player game' : `Your game with ${opponentText.name(options)}`,
  turn({ you, board }: Summary): string {
    if (!you) return `${sideNames[board.turn]} to move`;
    return you === board.turn ? `Your move as ${sideNames[you]}` : 'The computer is to move';
  },
};

export const optionsText = {
  more: 'More options',
  clock: 'Clock',
  off: 'Off',
  custom: 'Custom…',
  boxes: {
    minutes: { label: 'Minutes each', problem: 'Give each side from 0.1 to 180 minutes.' },
    increment: { label: 'Seconds added a move', problem: 'Add a whole number of seconds, from 0 to 180.' },
  },
  speeds: { bullet: 'Bullet', blitz: 'Blitz', rapid: 'Rapid', classical: 'Classical' },
  chess960: 'Chess960',
  chess960Hint: 'The back rank is shuffled.',
  timeControl: (seconds: number, increment: number) => `${Number((seconds / 60).toFixed(2))} + ${increment}`,
  summary({ clockSeconds, incrementSeconds, chess960 }: Options): string {
    const clock = clockSeconds > 0 ? optionsText.timeControl(clockSeconds, incrementSeconds) : 'off';
    return `Clock ${clock} · Chess960 ${chess960 ? 'on' : 'off'}`;
  },
};
