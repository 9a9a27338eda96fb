import { expect, test } from 'vitest';
import { shortcutLetter } from '../ui/keys';
import { looksLikeMove, shortcutFor } from './shortcuts';

test.each([
  [{ key: 'N', shift: true }, 'type'],
  [{ key: 'e', focus: 'list' }, 'type'],
  [{ key: 'e', focus: 'field' }, undefined],
  [{ key: '?', shift: true }, 'ask'],
  [{ key: '!', focus: 'field' }, undefined],
  [{ key: ' ' }, undefined],
  [{ key: 'Enter' }, undefined],
  [{ key: 'ArrowLeft' }, 'back'],
  [{ key: 'ArrowLeft', focus: 'field' }, undefined],
  [{ key: 'ArrowDown', focus: 'list' }, undefined],
  [{ shortcut: 'c' }, 'copy-pgn'],
  [{ shortcut: 'c', textSelected: true }, undefined],
  [{ shortcut: 'c', shift: true, textSelected: true }, 'copy-fen'],
  [{ shortcut: 'v' }, 'paste'],
  [{ shortcut: 'v', focus: 'field' }, undefined],
  [{ shortcut: 'z' }, 'undo'],
  [{ shortcut: 'z', shift: true }, undefined],
  [{ shortcut: 'z', focus: 'field' }, undefined],
  [{ key: 'a', shortcut: 'a' }, undefined],
])('%o means %s', (press, meaning) => {
  expect(shortcutFor({ key: '', focus: 'page', ...press })).toBe(meaning);
});

test("a shortcut goes by its letter, or on another alphabet by the key's place", () => {
  expect(shortcutLetter({ key: 'Z', code: 'KeyY' })).toBe('z');
  expect(shortcutLetter({ key: 'я', code: 'KeyZ' })).toBe('z');
  expect(shortcutLetter({ key: 'Control', code: 'ControlLeft' })).toBe('');
});

test('a pasted move is told from a position', () => {
  expect([' Nf3\n', '12. O-O-O', 'k7/8/8/8/8/8/8/K7', ''].map(looksLikeMove)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
