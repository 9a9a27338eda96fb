import type { Game, Outcome } from '../bridge/types';
import { sideNames } from './chess';

export const reasons: Record<Outcome['reason'], string> = {
  checkmate: 'Checkmate',
  stalemate: 'Stalemate — no legal moves',
  insufficient: 'Insufficient material',
  threefold: 'Threefold repetition',
  fifty: 'Fifty-move rule',
  resigned: 'Resigned',
  time: 'Out of time',
  agreed: 'Draw agreed',
};

export const resultText = {
  series: 'Series today',
  playAgain: 'Play again',
  review: 'Review game',
  share: 'Share result',
  title: 'Title',
  winIcon: 'Trophy',
  drawIcon: 'Handshake',
  tryOpponent: (name: string) => `Try ${name}`,
};

export function headline(game: Game, { winner }: Outcome): string {
  if (!winner) return 'Draw';
  return winner === game.you ? 'You win' : `${game[winner].name} wins`;
}

/** Why another opponent is suggested. Level 0 is a human-like one. */
export function suggestionCause({ options }: Game, { level }: { level: number }): string {
  if (level === 0) return 'Your next opponent?';
  return level > options.level ? 'Three wins in a row!' : 'Too strong?';
}

/** What the reason alone leaves unexplained. */
export function resultNotes({ winner, by, counted }: Outcome): string[] {
  const notes = [];
  if (by && !winner) {
    notes.push(
      `${by === 'white' ? sideNames.black : sideNames.white} could never give checkmate, so it is a draw.`,
    );
  }
  if (!counted) notes.push('A game from a set-up position does not count.');
  return notes;
}
