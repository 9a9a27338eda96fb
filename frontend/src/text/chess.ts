import type { Quality } from '../board/types';
import type { Color, Move, Piece } from '../bridge/types';

export const sideNames: Record<Color, string> = { white: 'White', black: 'Black' };

export const qualityGlyphs: Record<Quality, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export const qualityNames: Record<Quality, string> = {
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

export const boardText = {
  label: 'Chess board',
  promoteTo: 'Promote to',
  promotions: { queen: 'Queen', rook: 'Rook', bishop: 'Bishop', knight: 'Knight' },
  states: {
    move: 'can move here',
    capture: 'can be captured',
    check: 'in check',
    last: 'last move',
    hint: 'hint',
    premove: 'premove',
  },
  square: (square: string, piece: Piece | undefined, states: string[]) =>
    [square, piece ? `${piece.color} ${piece.kind}` : 'empty', ...states].join(', '),
  selected: (piece: Piece) => `${sideNames[piece.color]} ${piece.kind} on ${piece.square} selected`,
  deselected: 'Selection cleared',
};

/** A move in words, for a screen reader: "White knight from g1 takes pawn on f3, check". */
export function spokenMove(move: Move): string {
  const arrival = move.captured ? `takes ${move.captured} on` : 'to';
  const parts = [
    move.castle ? `castles ${move.castle}` : `${move.piece} from ${move.from} ${arrival} ${move.to}`,
  ];
  if (move.enPassant) parts.push('en passant');
  if (move.promotion) parts.push(`promotes to ${move.promotion}`);
  if (move.mate) parts.push('checkmate');
  else if (move.check) parts.push('check');
  return `${sideNames[move.color]} ${parts.join(', ')}`;
}
