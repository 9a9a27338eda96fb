import { expect, test } from 'vitest';
import type { AnalysisGame, ListedMove } from '../../bridge/analysis';
import type { Printout } from '../../bridge/paper';
import type { Colours } from '../../shared/paper/diagram';
import { tag } from '../../shared/paper/markup';
import { printedGame } from './printedGame';

const TYPED = `</p><script>"&'`;
const move = (number: number, color: string, san: string, more = {}) =>
  ({ node: 1, number, color, san, depth: 0, ...more }) as ListedMove;

test("moves are numbered again after a break, and users' text stays text", () => {
  const game = {
    white: { id: 'common.verbatim', args: { words: TYPED } },
    details: { event: TYPED, site: TYPED, round: TYPED, date: TYPED, whiteRating: TYPED },
  } as unknown as AnalysisGame;
  const moves = [
    move(1, 'white', 'e4', { signs: '!', comment: TYPED }),
    move(1, 'white', 'd4', { depth: 1, opens: true, preface: TYPED }),
    move(1, 'black', 'd5', { depth: 1 }),
    move(1, 'black', 'e5'),
  ];
  const printout = { list: { comment: TYPED, moves }, diagrams: [] } as unknown as Printout;
  const { text } = tag('body', {}, printedGame(game, printout, 'white', {} as Colours));
  expect(text).not.toContain('<script');
  expect(text.split('&#60;/p&#62;&#60;script&#62;&#34;&#38;&#39;')).toHaveLength(10);
  expect([...text.matchAll(/"move">(.*?)</g)].map(([, shown]) => shown)).toEqual([
    '1. e4!',
    '1. d4',
    'd5',
    '1… e5',
  ]);
});
