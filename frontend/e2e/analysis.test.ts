import { expect, test } from 'vitest';
import {
  arrows,
  choose,
  current,
  expectAccessible,
  launchAnalysis,
  launchWithGames,
  listed,
  openGame,
  switchEngine,
  TREE,
} from './analysing';
import { type App, launch } from './harness';
import { box, card, fen, id, open, orientation, square, START, tap } from './playing';

const MATE_IN_ONE = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';

const engineHasLines = (app: App) =>
  expect.poll(() => app.run('return go.app.Analysis.State().then(({ lines }) => !!lines)'));

test('variations, comments and arrows are edited, and survive a crash', async () => {
  const app = await launchAnalysis();
  await app.drag(square('e2'), square('e4'));
  await app.type('e5\nNf3\nKe6\n');
  await app.waitForText(id('message'), 'That piece cannot move there');
  await app.press('Escape', 'ArrowLeft', 'ArrowLeft');
  await app.type('c5\n');
  await listed(app).toEqual(['e4', 'e5', '1… c5', 'Nf3']);
  await app.press('Shift+ArrowUp');
  await current(app).toEqual(['e5']);
  await app.press('Shift+ArrowDown');
  await app.click({ text: 'Make main line' });
  await listed(app).toEqual(['e4', 'c5', '1… e5', '2. Nf3']);

  await app.fill(id('comment-box'), 'Sharp play');
  await app.rightDrag(square('g1'), square('f3'));
  await app.click({ text: 'Draw' });
  await tap(app, 'd4', 'd4');
  await arrows(app).toEqual(['g1f3', 'd4d4']);
  await expectAccessible(app);
  await app.press('Escape');

  await app.click('[aria-label="2. Nf3"]');
  await app.press('Delete');
  await listed(app).toEqual(['e4', 'c5', '1… e5']);
  await app.press('Control+z');
  await listed(app).toHaveLength(4);
  await app.press('Control+Shift+z');
  await listed(app).toHaveLength(3);

  await app.kill();
  await app.relaunch();
  await open(app, 'analysis');
  await current(app).toEqual(['1… e5']);
  await app.press('Control+c');
  await expect
    .poll(() => app.clipboard())
    .toContain('1. e4 c5 {[%csl Gd4] [%cal Gg1f3] Sharp play} (1... e5) *');
  await app.press('Home', 'Control+Shift+c');
  await expect.poll(() => app.clipboard()).toBe(START);
});

test('the engine shows its lines, and stops when nobody is looking', async () => {
  const app = await launch();
  await open(app, 'analysis');
  await app.waitFor(id('engine'));
  await app.setClipboard(MATE_IN_ONE);
  await app.press('Control+v');
  await app.waitForText(id('engine-line'), '1. Ra8#');
  expect(await app.count(id('engine-line'))).toBe(3);
  expect(await app.attribute(id('evaluation'), 'aria-label')).toBe('Evaluation: White mates in 1');
  await app.select('[aria-label="Number of lines"]', '1 line');
  await arrows(app).toEqual(['a1a8']);
  await expectAccessible(app);

  await app.desktop.xdotool('windowminimize', app.window);
  await engineHasLines(app).toBe(false);
  await app.desktop.xdotool('windowactivate', app.window);
  await engineHasLines(app).toBe(true);
  await open(app, 'settings');
  await engineHasLines(app).toBe(false);

  await open(app, 'analysis');
  await app.click(id('engine-line'));
  await app.waitForText(id('engine'), 'Checkmate');
  await app.waitForText(id('evaluation'), '1–0');

  for (const [position, verdict] of [
    ['7k/8/6KP/8/8/8/4B3/8 w - - 0 1', 'Draw'],
    ['7k/8/5K2/8/8/8/8/R7 w - - 0 1', 'Mate in 2'],
  ]) {
    await app.setClipboard(position);
    await app.press('Control+v');
    await app.waitForText(id('exact'), verdict);
  }
});

test('the editor refuses an impossible position, and play goes on from a good one', async () => {
  const app = await launchAnalysis();
  await choose(app, 'Edit position');
  await app.click({ text: 'Clear board' });
  await app.waitForText('#editor-problem', 'king');
  await app.press('Control+z');
  await expect.poll(() => app.text(id('editor-fen'))).toBe(START);
  await app.click({ text: 'Clear board' });
  for (const [piece, place] of Object.entries({
    'White king': 'e1',
    'Black king': 'e8',
    'White rook': 'h8',
  })) {
    await app.click({ text: piece });
    await tap(app, place);
  }
  await app.waitForText('#editor-problem', 'check');
  expect(await app.count('[type=submit]:disabled')).toBe(1);
  await expectAccessible(app);

  await app.drag(square('h8'), square('h1'));
  await app.click({ text: 'White kingside' });
  await app.click({ text: 'Black to move' });
  const position = '4k3/8/8/8/8/8/8/4K2R b K - 0 1';
  await expect.poll(() => app.text(id('editor-fen'))).toBe(position);
  await app.click({ text: 'Analyse' });
  await app.waitFor(TREE);
  expect([await fen(app), await orientation(app)]).toEqual([position, 'black']);

  await app.click({ text: 'Play from here' });
  await app.waitForText('dialog', 'You play Black');
  await app.click({ text: '5' });
  await expectAccessible(app);
  await app.click({ text: 'Start game' });
  await app.waitFor('[data-route=play]');
  expect(await fen(app)).toBe(position);
  await app.waitForText(card('white'), 'Level 5');
});

test('an imported game is shown as text, and its main line is never overwritten', async () => {
  const markup = '<img src=x onerror="document.title=1"> <i>so</i>';
  const app = await launchWithGames(`[White "<i>Amber</i>"]\n[Result "0-1"]\n\n1. e4!? {${markup}} e5 0-1\n`);
  await openGame(app);
  await switchEngine(app);
  await app.waitForText(id('game-heading'), '<i>Amber</i> – Black');
  await app.waitForText(TREE, markup);
  expect(await app.count(`${TREE} :is(img, i), ${id('game-heading')} i`)).toBe(0);

  await app.click({ text: 'Last move' });
  await app.type('Nf3\n');
  await listed(app).toEqual(['e4!?', 'e5', '1… e5', '2. Nf3']);
  await app.click({ text: 'Promote variation' });
  await app.waitFor({ text: 'You are now editing a copy. The original game is unchanged.' });
  await open(app, 'games');
  await expect.poll(() => app.count(id('game'))).toBe(2);
});

test('a very long game draws only the moves near the board, in a small window too', async () => {
  const app = await launchWithGames(`[Result "*"]\n\n${'Nf3 Nf6 Ng1 Ng8\n'.repeat(1500)}*\n`);
  await openGame(app);
  await switchEngine(app);
  await app.click({ text: 'Last move' });
  await app.waitFor('[aria-current][aria-label="3000… Ng8"]');
  expect(await app.count(`${TREE} li`)).toBeLessThanOrEqual(300);
  await app.click({ text: 'Show earlier moves' });
  await app.waitFor('[aria-current][aria-label="2800… Ng8"]');

  await app.resize(400, 700);
  expect((await box(app, id('board'))).width).toBeGreaterThan(320);
  expect((await box(app, '[aria-label="More actions"]')).right).toBeLessThanOrEqual(400);
});
