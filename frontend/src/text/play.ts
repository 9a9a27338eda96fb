import type { Color, Hint, Mode, Options, Outcome, Tally } from '../bridge/types';
import { sideNames } from './chess';

export const playText = {
  heading: { computer: 'Play the computer', together: 'Play together' } satisfies Record<Mode, string>,
  tools: 'Game tools',
  undo: 'Undo',
  hint: 'Hint',
  flip: 'Flip',
  resign: 'Resign',
  reallyResign: 'Really resign?',
  draw: 'Draw',
  newGame: 'New game',
  faceToFace: 'Face-to-face',
  moves: 'Moves',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  check: 'Check!',
  moveNumber: (n: number) => `Move ${n}`,
  noMoves: 'The moves will be listed here.',
  unnamedOpening: { standard: 'Standard chess', chess960: 'Chess960', setUp: 'Set-up position' },
  moveBox: 'Type a move',
  moveBoxExample: 'Type a move: Nf3 or e2e4',
  playTyped: 'Play the typed move',
  fenBox: 'FEN of a position to set up',
  fenBoxExample: 'Paste a FEN',
  setUp: 'Set up position',
  copyFEN: 'Copy FEN',
  copyPGN: 'Copy PGN',
  copiedFEN: 'FEN copied',
  copiedPGN: 'PGN copied',
  copiedResult: 'Score and PGN copied',
  notSetUp: (reason: string) => `Not set up: ${reason}`,
  repaired: (notices: string[]) => `The FEN was repaired. ${notices.join(' ')}`,
  replace: {
    title: 'Start a new game?',
    body: 'A game is in progress. It will be kept in your games as unfinished, and will not count.',
    action: 'Start new game',
  },
  agreeDraw: {
    title: 'Agree to a draw?',
    body: 'The game ends now if both players agree.',
    action: 'We agree',
  },
};

export const cardText = {
  yourMove: 'Your move',
  thinking: 'Thinking…',
  waiting: 'Waiting',
  computer: 'Computer',
  winner: 'Winner',
  drawn: 'Draw',
  lost: { checkmate: 'Checkmated', resigned: 'Resigned', time: 'Out of time' } as Partial<
    Record<Outcome['reason'], string>
  >,
  player: (name: string, color: Color) => (name === sideNames[color] ? name : `${name}, ${sideNames[color]}`),
  captured: (kinds: string[]) => `Captured: ${kinds.join(', ')}`,
  lead: (points: number) => `+${points}`,
  clock: (color: Color) => `${sideNames[color]}'s clock`,
  changeOpponent: 'Opponent. Changing it starts a new game',
  changeSide: 'Your side. Changing it starts a new game',
  as: (color: Color) => `as ${sideNames[color]}`,
};

export const messageText = {
  yourTurn: 'Tap a piece, or drag it',
  newcomer: 'New to chess? Switch to Level 1 above',
  toMove: (name: string) => `${name} to move`,
  thinking: (name: string) => `${name} is thinking…`,
  played: (name: string, san: string) => `${name} played ${san}`,
  looking: 'An earlier position',
  lookingDetail: 'Touch the board to return to the game',
  paused: 'The clocks are stopped',
  premove: (from: string, to: string) => `Premove: ${from} to ${to}`,
  premoveDetail: 'Touch the board to cancel it',
  hint({ from, piece, san }: Hint): { text: string; detail?: string } {
    if (san) return { text: `Hint: play ${san}` };
    if (from)
      return { text: `Hint: move the ${piece} on ${from}`, detail: 'Press Hint again to see the move' };
    return { text: 'Looking for a hint…' };
  },
  takenBack: 'Move taken back',
  started: (white: string, black: string) => `New game. White: ${white}. Black: ${black}.`,
  startPosition: 'The starting position',
};

export const opponentText = {
  withRating: (name: string, rating: number) => `${name} (about ${rating})`,
  levels: 'Levels (approximate ratings)',
  ratings: 'Human-like (approximate ratings)',
  name: ({ humanLike, level, rating }: Pick<Options, 'humanLike' | 'level' | 'rating'>): string =>
    humanLike ? `Human-like ${rating}` : `Level ${level}`,
  sides: { ...sideNames, random: 'Random' } satisfies Record<Options['side'], string>,
};

export const recordText = {
  label: 'Your record',
  level: 'Level',
  wins: 'Won',
  losses: 'Lost',
  draws: 'Drawn',
  allLevels: 'Show every level',
  tally: ({ wins, losses, draws }: Tally) => `${wins} won · ${losses} lost · ${draws} drawn`,
};
