import { expect, test } from 'vitest';
import { current, expectAccessible, launchAnalysis, launchWithGames, switchEngine, TREE } from './analysing';
import type { App } from './harness';
import { id, open } from './playing';

const MOVE = id('explored-move');
const GAMES = `[White "Amber"] [Black "Birch"] [Date "2024.01.01"] 1. d4 Nf6 2. Nf3 e6 1-0
[White "Cedar"] [Black "Dune"] [Date "2024.01.02"] 1. Nf3 Nf6 2. d4 g6 0-1
[White "Elm"] [Black "Fir"] [Date "2024.01.03"] 1. d4 d5 1/2-1/2`;

const play = (app: App, move: string) => app.click(`${MOVE} [aria-label="Play ${move}"]`);
const counts = (app: App) => expect.poll(async () => (await app.texts(`${MOVE} .games`)).filter(Boolean));

test('an empty library shows names and an estimate, and tried moves are not counted', async () => {
  const app = await launchAnalysis();
  await app.click({ text: 'Openings', within: id('analysis-toolbar') });
  await play(app, 'e4');
  await expect.poll(() => app.texts(`${MOVE} .name`)).toContain('Sicilian Defense');
  const [panel] = await app.texts(id('explorer'));
  expect(panel).toContain('No game of your library has reached this position.');
  expect(panel).toContain('It comes from the human-like model');
});

test('games are counted by any move order, and open at the position', async () => {
  const app = await launchWithGames(GAMES);
  await open(app, 'analysis');
  await switchEngine(app);
  await app.click({ text: 'Openings', within: id('analysis-toolbar') });
  await counts(app).toEqual(['2', '1']);
  await expectAccessible(app);
  for (const move of ['d4', 'Nf6', 'Nf3']) {
    await play(app, move);
    await current(app).toEqual([expect.stringContaining(move)]);
    await app.waitFor(`${id('explorer')} [aria-busy=false]`);
  }
  await counts(app).toEqual(['1', '1']);
  await app.click(id('explored-game'));
  await expect
    .poll(() => app.texts(`${id('explored-game')}[aria-current]`))
    .toEqual([expect.stringContaining('Cedar')]);
  await current(app).toEqual([expect.stringContaining('d4')]);

  await app.click({ text: 'List in Games' });
  // The line that was tried above is listed too, and first.
  await expect.poll(async () => (await app.texts(`${id('game')} .players`)).join()).toMatch(/Cedar.*Amber/s);
  expect((await app.texts(`${id('game')} .players`)).join()).not.toContain('Elm');
  await app.click(`${id('game')} .players`);
  await app.waitFor(TREE);
  await current(app).toEqual([expect.stringContaining('Nf3')]);
});
