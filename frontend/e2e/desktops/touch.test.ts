// What a finger does and a mouse does not.
import { expect, test } from 'vitest';
import { current, launchWithGames, openGame } from '../analysing';
import type { App } from '../harness';
import type { Point } from '../harness/locate';
import { DOWN, moveTo, UP } from '../harness/page';
import { box, id, launchTogether, marked, moves, setUp, square, tap, tool } from '../playing';

const TOUCH = { tags: 'chromium' };
const LONG_PRESS = { type: 'pause', duration: 1200 };
const ROW = id('game');

const gamesOf = (count: number) =>
  Array.from({ length: count }, (_, n) => `[White "Player ${n}"]\n\n1. e4 e5 2. Nf3 Nc6 1-0\n\n`).join('');

/** Slides in small steps, as a finger does, so that the browser may take it for a scroll. */
async function slide(app: App, from: Point, across: number, down: number) {
  const steps = [0.2, 0.4, 0.6, 0.8, 1].map((part) =>
    moveTo({ x: Math.round(from.x + part * across), y: Math.round(from.y + part * down) }),
  );
  await app.gesture([moveTo(from), DOWN, ...steps, UP]);
  await app.settle();
}

test('a piece is held, dragged and tapped twice with no scrolling or zooming', TOUCH, async () => {
  const app = await launchTogether();
  await app.resize(520, 640);
  const board = await box(app, id('board'));
  const [from, to] = [await app.point(square('e2')), await app.point(square('e4'))];
  await app.gesture([moveTo(from), DOWN, LONG_PRESS, moveTo(to), UP]);
  await app.waitFor('[data-on=e4]');
  await slide(app, await app.point(square('e7')), 0, board.width / 4);
  await app.waitFor('[data-on=e5]');

  await app.doubleClick(square('g1'));
  expect(await marked(app, 'selected')).toEqual([]);
  expect(await box(app, id('board'))).toEqual(board);
  expect(await app.run('return [visualViewport.scale, String(getSelection())]')).toEqual([1, '']);
});

test('a tap that rolls over the edge of a square is no move', TOUCH, async () => {
  const app = await launchTogether();
  const pawn = await box(app, square('e2'));
  await slide(
    app,
    { x: Math.round(pawn.x + pawn.width / 2), y: Math.round(pawn.top + 4) },
    0,
    -pawn.width / 5,
  );
  expect([await marked(app, 'selected'), await moves(app)]).toEqual([['e2'], []]);
});

test('a tap does not act on what it opens or closes', TOUCH, async () => {
  const app = await launchTogether();
  await setUp(app, '8/k1P5/8/1K6/8/8/8/8 w - - 0 1');
  await tap(app, 'c7');
  await app.doubleClick(square('c8'));
  await app.click({ text: 'Rook' });
  await expect.poll(() => moves(app)).toEqual(['c8=R']);

  await app.click(tool('New game'));
  await app.waitFor('dialog');
  await tap(app, 'a7');
  await app.waitForGone('dialog');
  await app.settle();
  expect(await marked(app, 'selected')).toEqual([]);
});

test('a tap on a game never meets the buttons that hovering would show', TOUCH, async () => {
  const app = await launchWithGames(gamesOf(3));
  const { x } = await app.point(`${ROW} [aria-label^=Delete]`);
  const { y } = await app.point(`${ROW}:nth-child(3)`);
  await app.gesture([moveTo({ x, y }), DOWN, UP]);
  await app.waitFor(`[data-route=analysis], ${id('toast')}`);
  expect(await app.texts(id('toast'))).toEqual([]);
});

test('a swipe scrolls the games, and one is deleted with no hovering', TOUCH, async () => {
  const app = await launchWithGames(gamesOf(60));
  await app.click(`${ROW}:nth-child(2) .select`);
  await app.click({ text: 'Delete' });
  await app.waitFor('[role=grid][aria-rowcount="60"]');
  await slide(app, await app.point(`${ROW}:nth-child(8)`), 0, -200);
  await expect
    .poll(() => app.run(`return document.querySelector('[role=grid]').scrollTop`))
    .toBeGreaterThan(100);
});

test('arrows are drawn with no right button, and the graph is slid along', TOUCH, async () => {
  const app = await launchWithGames(gamesOf(1));
  await openGame(app);
  await app.click({ text: 'Draw' });
  await app.drag(square('g1'), square('f3'));
  await app.waitFor('[data-arrow=g1f3]');

  await app.click({ text: 'Review', within: id('analysis-toolbar') });
  await app.waitFor(`${id('review')}[data-state=done]`);
  const graph = await box(app, id('graph'));
  await slide(app, await app.point(id('graph')), graph.width / 4, 0);
  await current(app).toEqual(['Nf3']);
});
