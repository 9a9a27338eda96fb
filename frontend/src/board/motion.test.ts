import { expect, test } from 'vitest';
import { track } from './motion';

const KINDS = { p: 'pawn', n: 'knight', r: 'rook', q: 'queen', k: 'king' };

/** Reads "Ke1 rh8": capitals are White's. */
const pieces = (text) =>
  text.split(' ').map(([letter, ...square]) => ({
    square: square.join(''),
    kind: KINDS[letter.toLowerCase()],
    color: letter in KINDS ? 'black' : 'white',
  }));

function slides(from, to) {
  const before = track([], pieces(from));
  return track(before, pieces(to))
    .map(({ id, square }) => [before.find((piece) => piece.id === id)?.square ?? 'new', square])
    .filter(([was, is]) => was !== is)
    .map((ends) => ends.join('-'));
}

test.each([
  ['only the rook that moved, though its twin is nearer', 'Ra1 Rh1', 'Rg1 Rh1', ['a1-g1']],
  ['both pieces in castling', 'Ke1 Ra1 Rh1', 'Kg1 Ra1 Rf1', ['e1-g1', 'h1-f1']],
  ['the captor', 'Pe5 pd5', 'Pd6', ['e5-d6']],
  ['a pawn that promotes beside a queen', 'Pb7 Qd8 ra8', 'Qa8 Qd8', ['b7-a8']],
  ['a promotion taken back', 'Na8', 'Pb7 ra8', ['a8-b7', 'new-a8']],
])('slides %s', (_, from, to, expected) => {
  expect(slides(from, to)).toEqual(expected);
});
