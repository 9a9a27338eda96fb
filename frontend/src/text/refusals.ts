import type { Refusal } from '../bridge/types';
import { capitalised } from './common';

/** A line for the user, and a smaller one under it. */
export interface Wording {
  text: string;
  detail?: string;
}

const CANNOT_MOVE = 'That piece cannot move there';

const CASTLING_CAUSES: Record<string, string> = {
  'king-moved': 'The king has already moved',
  'rook-moved': 'That rook has moved or been captured',
  moved: 'The king or that rook has already moved',
  blocked: 'A piece stands in the way of castling',
  'in-check': 'You cannot castle out of check',
  'through-check': 'The king would cross an attacked square',
  'into-check': 'The king would land on an attacked square',
};

const PLAIN: Record<string, string> = {
  'king-in-check': 'That would leave your king in check',
  'needs-promotion': 'Say what the pawn becomes, as in e8=Q',
  'game-over': 'The game is over',
  'not-your-turn': 'Wait for the computer to move',
  paused: 'The game is paused',
  stale: 'The position has just changed',
  unavailable: 'That is not possible just now',
};

/** Words a refused move or command. A move that was `typed` also gets the reader's account of it. */
export function refusalText({ code, castling, message }: Refusal, typed = false): Wording {
  const account = capitalised(message);
  if (castling) return { text: CANNOT_MOVE, detail: CASTLING_CAUSES[castling] ?? account };
  if (code === 'illegal') return { text: CANNOT_MOVE, detail: typed ? account : undefined };
  if (code === 'ambiguous') return { text: 'More than one move fits that', detail: account };
  if (code === 'not-a-move') return { text: 'That is not a move', detail: account };
  return { text: PLAIN[code] ?? account };
}
