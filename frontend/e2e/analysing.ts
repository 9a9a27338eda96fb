// What the tests of games, analysis, review and practice share.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { type App, launch, scratchFolder } from './harness';
import { id, open } from './playing';

export const TREE = id('move-tree');

export const listed = (app: App) => expect.poll(() => app.texts(`${TREE} li button`));
export const current = (app: App) => expect.poll(() => app.texts(`${TREE} [aria-current]`));
export const arrows = (app: App) =>
  expect.poll(() =>
    app.run(() => [...document.querySelectorAll<SVGElement>('[data-arrow]')].map((g) => g.dataset.arrow)),
  );

export async function launchAnalysis() {
  const app = await launch();
  await open(app, 'analysis');
  await switchEngine(app);
  return app;
}

/** Most tests turn the engine off, to leave the machine to the window. */
export async function switchEngine(app: App) {
  await app.click(`${id('engine')} [role=switch]`);
}

export async function scratchFile(name: string, content: string | Buffer) {
  const path = join(await scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Imports games and leaves their rows in the list on show. */
export async function launchWithGames(pgn: string) {
  const app = await launch({ args: [await scratchFile('games.pgn', pgn)] });
  await app.waitFor(`${id('game')} .players`);
  return app;
}

export async function choose(app: App, action: string) {
  await app.click({ text: 'More actions' });
  await app.click({ text: action, within: '[role=menu]' });
}

export async function expectAccessible(app: App) {
  for (const theme of ['dark', 'light']) {
    await app.run(`document.documentElement.dataset.theme = '${theme}'`);
    expect(await app.axe()).toEqual([]);
  }
}

export async function openGame(app: App) {
  await app.click(`${id('game')} .players`);
  await app.waitFor(TREE);
}

/** Imports two puzzles, each a mate in one for White. */
export async function importPuzzles(app: App) {
  const puzzles = `PuzzleId,FEN,Moves,Rating,Themes
1,r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a2 e1e8,900,book
2,r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a8a2 d1d8,1000,book
`;
  await open(app, 'practice');
  await app.click({ text: 'Options' });
  await app.click({ text: 'Import puzzles' });
  await app.click({ text: 'Choose file' });
  await app.answerFileDialog(await scratchFile('puzzles.csv', puzzles));
  await app.waitForText(id('puzzles-report'), '2 puzzles added');
}

/** Starts a round of the imported puzzles from their options. */
export async function startPuzzles(app: App) {
  await app.select('select[name=theme]', 'book');
  await app.click({ text: 'Solve puzzles' });
  await app.waitFor(id('feedback'));
}

export async function launchPuzzles() {
  const app = await launch();
  await importPuzzles(app);
  await startPuzzles(app);
  return app;
}
