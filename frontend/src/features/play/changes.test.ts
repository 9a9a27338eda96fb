import { expect, test } from 'vitest';
import { changeBetween } from './changes';

const game = (moves, rest = {}) => ({
  serial: 1,
  you: 'white',
  white: { name: 'You' },
  black: { name: 'Level 3' },
  moves,
  ...rest,
});
const push = { color: 'white', piece: 'pawn', from: 'e2', to: 'e4' };
const capture = { color: 'black', piece: 'knight', from: 'f6', to: 'e4', captured: 'pawn' };

test('a reply and the premove after it are both spoken', () => {
  expect(changeBetween(game([]), game([capture, push])).spoken).toEqual([
    'Black knight from f6 takes pawn on e4',
    'White pawn from e2 to e4',
  ]);
});

test.each([
  [push, undefined, 'move'],
  [capture, undefined, 'capture'],
  [{ ...capture, check: true }, undefined, 'check'],
  [{ ...capture, check: true, mate: true }, { winner: 'black', reason: 'checkmate' }, 'end'],
])('%o ending in %o sounds as %s', (move, outcome, sound) => {
  expect(changeBetween(game([]), game([move], { outcome })).sound).toBe(sound);
});

test('a snapshot that changes nothing is silent', () => {
  const ended = game([push], {
    outcome: { winner: '', reason: 'agreed' },
    advice: { text: { id: 'hint.takes' } },
  });
  expect(changeBetween(ended, structuredClone(ended))).toEqual({ spoken: [] });
});

test('an undo is spoken but makes no sound', () => {
  expect(changeBetween(game([push, capture]), game([]))).toEqual({ spoken: ['Move taken back'] });
});

test("another game's moves are not read out", () => {
  expect(changeBetween(game([]), game([push], { serial: 2 })).spoken).toEqual([
    'New game. White: You. Black: Level 3.',
  ]);
});
