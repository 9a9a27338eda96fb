import { expect, test } from 'vitest';
import { speak } from './setup.test-helper';
import { storedEvent, storedName } from './storedTags';

const NAMES = ['You', 'White', 'Black', 'Tabiya Level 3', 'Tabiya Human-like 1200'];

test('in English the stored tags are shown as they are', () => {
  expect(NAMES.map(storedName)).toEqual(NAMES);
  expect(storedEvent('Casual game')).toBe('Casual game');
});

test('another language has its own words for them', () => {
  speak('de');
  expect(NAMES.filter((name) => storedName(name) === name)).toEqual([]);
  expect(storedName('Tabiya Level 3')).toBe('Tabiya Stufe 3');
  expect(['Casual game', 'Analysis'].map(storedEvent)).toEqual(['Freie Partie', 'Analyse']);
});

test('what a person wrote is left alone', () => {
  speak('de');
  expect(storedName('White, Ann')).toBe('White, Ann');
  expect(storedEvent('Club night')).toBe('Club night');
});
