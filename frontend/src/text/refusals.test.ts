import { expect, test } from 'vitest';
import { refusalText } from './refusals';

test('every refused castling gets the first message and a cause of its own', () => {
  const causes = [
    ...['king-moved', 'rook-moved', 'moved', 'blocked'].map((castling) => ({ code: 'illegal', castling })),
    ...['in-check', 'through-check', 'into-check'].map((castling) => ({ code: 'king-in-check', castling })),
  ];
  const worded = causes.map((refusal) => refusalText({ ...refusal, message: '' }));
  expect(new Set(worded.map(({ text }) => text))).toEqual(new Set(['That piece cannot move there']));
  expect(new Set(worded.map(({ detail }) => detail).filter(Boolean)).size).toBe(causes.length);
});

test("only a typed move gets the reader's account as well", () => {
  const refusal = { code: 'illegal', castling: '', message: 'No knight can reach f5.' };
  expect(refusalText(refusal).detail).toBeUndefined();
  expect(refusalText(refusal, true).detail).toBe('No knight can reach f5.');
});
