// What the user has set up stays.
import { expect, test } from 'vitest';
import { choose, launchAnalysis, launchPuzzles, launchWithGames, listed, openGame, TREE } from './analysing';
import { launch } from './harness';
import { fen, id, marked, open, OPPONENT, play, setUp, square, START, tool, yourTurn } from './playing';

const COMMENT = id('comment-box');

test('the editor takes dragged pieces, and keeps them until Erase', { tags: 'chromium' }, async () => {
  const app = await launch();
  const arrangement = () => expect.poll(() => app.text(id('editor-fen')));
  await setUp(app, '4k3/8/8/8/8/8/8/R3K3 w - - 98 70');
  await app.click({ text: 'Set up position' });
  await arrangement().toBe('4k3/8/8/8/8/8/8/R3K3 w - - 98 70');
  await app.click({ text: 'Clear board' });
  await app.drag({ text: 'Black queen' }, square('d4'));
  const built = '8/8/8/8/3q4/8/8/8 w - - 0 1';
  await arrangement().toBe(built);

  await open(app, 'help');
  await open(app, 'analysis');
  await arrangement().toBe(built);
  await app.press('Control+Shift+c');
  await expect.poll(() => app.clipboard()).toBe(built);

  await open(app, 'settings');
  await app.click({ text: 'Erase my data' });
  await app.waitForText('dialog', 'puzzles');
  await app.click(id('confirm'));
  await app.waitForText(id('toast'), 'erased');
  await open(app, 'analysis');
  await app.waitFor(TREE);
  await choose(app, 'Edit position');
  await arrangement().toBe(START);
});

test('a round keeps its hint on another screen, copies its FEN, and is returned to from analysis', async () => {
  const app = await launchPuzzles();
  await app.click({ text: 'Hint' });
  await expect.poll(() => marked(app, 'hint')).toHaveLength(1);
  await open(app, 'help');
  await open(app, 'practice');
  await expect.poll(() => marked(app, 'hint')).toHaveLength(1);
  await app.nativeKeys('ctrl+shift+c');
  await expect.poll(() => app.clipboard()).toBe(await fen(app));

  await app.click({ text: 'Solution' });
  await app.click({ text: 'Analyse this position' });
  await app.waitFor(TREE);
  await app.click({ text: 'Back to Practice' });
  await app.waitForText(id('feedback'), 'The solution is');
});

test('keys on the closed opponent list start no game, and the clock waits behind a question', async () => {
  const app = await launch();
  await open(app, 'title');
  await app.click({ text: 'More options', within: '[data-mode=computer]' });
  await app.select(`[data-mode=computer] ${id('clock-choice')}`, '10 + 0 Rapid');
  await app.click({ text: 'Start game' });
  await app.waitFor(id('clock'));
  await app.run((at: string) => document.querySelector<HTMLElement>(at)!.focus(), OPPONENT);
  await app.nativeKeys('Down', 'End', 'Escape');
  await play(app, 'e4');
  await yourTurn(app);
  expect(await app.texts(id('name'))).toContain('Level 3');

  const running = () => expect.poll(() => app.count(`${id('clock')}.running`));
  await running().toBe(1);
  await app.click(tool('New game'));
  await running().toBe(0);
  await app.click({ text: 'Cancel' });
  await running().toBe(1);
  await app.click(tool('New game'));
  await app.click(id('confirm'));
  await expect.poll(() => fen(app)).toBe(START);
  expect(await app.count(id('paused'))).toBe(0);
});

test('Undo on the Review tab takes back only what was done there', async () => {
  const app = await launchAnalysis();
  await app.type('e4\ne5\n');
  await listed(app).toEqual(['e4', 'e5']);
  await app.fill(COMMENT, 'Symmetry');
  await app.click({ text: 'Review', within: id('analysis-toolbar') });
  await app.waitFor(`${id('review')}[data-state=done]`, 120_000);
  await app.press('ArrowLeft');
  await app.type('c5\n');
  await listed(app).toHaveLength(3);
  await app.press('Control+z');
  await listed(app).toHaveLength(2);
  await app.press('Control+z', 'Home');
  await expect.poll(() => fen(app)).toBe(START);
  expect(await app.text(`${TREE} .comment`)).toBe('Symmetry');
});

test('only the start of a huge comment is drawn, and an edit keeps the rest', async () => {
  const app = await launchWithGames(
    `[White "A"] [Black "B"]\n{First ${'word '.repeat(200_000)}finis} 1. e4 *`,
  );
  await openGame(app);
  await app.press('Home');
  await app.waitForText('main', 'Only the start of this long comment');
  expect(await app.run<number>('return document.body.textContent.length')).toBeLessThan(100_000);
  await app.fill(COMMENT, '');
  await app.press('Escape');
  await expect.poll(async () => (await app.text(`${TREE} .comment`)).includes('First')).toBe(false);
  await choose(app, 'Copy PGN');
  await expect.poll(async () => (await app.clipboard()).includes('finis')).toBe(true);
});
