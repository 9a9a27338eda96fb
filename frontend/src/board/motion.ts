import type { Piece } from '../bridge/types';
import { cornerOf, distance } from './geometry';

/** A piece with an identity that lasts from one position to the next, so that it can slide. */
export interface TrackedPiece extends Piece {
  id: number;
}

const alike = (a: Piece, b: Piece): boolean => a.color === b.color && a.kind === b.kind;
const apart = (a: Piece, b: Piece): number =>
  distance(cornerOf(a.square, 'white'), cornerOf(b.square, 'white'));

function promotes(pawn: Piece, piece: Piece): boolean {
  const lastRank = pawn.color === 'white' ? '8' : '1';
  return (
    pawn.kind === 'pawn' &&
    pawn.color === piece.color &&
    piece.square.endsWith(lastRank) &&
    apart(pawn, piece) < 2
  );
}

/** From the surest sign that two pieces are the same one to the weakest. */
const LIKENESSES: ((before: Piece, after: Piece) => boolean)[] = [
  (before, after) => alike(before, after) && before.square === after.square,
  alike,
  (before, after) => promotes(before, after) || promotes(after, before),
];

/** Gives each piece of a new position the identity of the piece that it most likely was. */
export function track(before: readonly TrackedPiece[], after: readonly Piece[]): TrackedPiece[] {
  const unclaimed = new Set(before);
  const ids = new Map<Piece, number>();
  for (const matches of LIKENESSES) {
    for (const piece of after) {
      if (ids.has(piece)) continue;
      const [nearest] = [...unclaimed]
        .filter((old) => matches(old, piece))
        .sort((a, b) => apart(a, piece) - apart(b, piece));
      if (!nearest) continue;
      ids.set(piece, nearest.id);
      unclaimed.delete(nearest);
    }
  }
  let lastId = Math.max(0, ...before.map((piece) => piece.id));
  // In a steady order, because an element that moves within the document loses its transition.
  return after.map((piece) => ({ ...piece, id: ids.get(piece) ?? ++lastId })).sort((a, b) => a.id - b.id);
}
