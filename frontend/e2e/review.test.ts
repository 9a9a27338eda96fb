import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arrows, choose, current, expectAccessible, launchWithGames, listed, TREE } from './analysing';
import { type App, scratchFolder } from './harness';
import { fen, id, launchTogether, open, play, square } from './playing';

const DONE = `${id('review')}[data-state=done]`;
const VERDICT = id('verdict');
const REVIEW_MILLIS = 60_000;

const reviewTab = { text: 'Review', within: id('analysis-toolbar') };
const reviewState = (app: App, gameId: number) =>
  app.run(
    `const { Open, Review } = go.app.Analysis;
    return Open({ gameId: ${gameId} }).then(() => Review()).then(({ state }) => state)`,
  );

test('a blunder is explained, shown, tried again and exported', { tags: 'chromium' }, async () => {
  const app = await launchTogether();
  await play(app, 'e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#');
  await app.click({ text: 'Review game' });
  await app.waitFor(DONE, REVIEW_MILLIS);
  await app.waitForText(id('review'), '1–0 · Checkmate');
  await app.waitForText(id('accuracy-black'), /\d+%/);
  await app.waitForText(id('story'), '3… Nf6');
  await expectAccessible(app);

  await app.click(`${id('graph')} [data-ply="6"]`);
  await app.waitForText(VERDICT, '3… Nf6 is a blunder');
  await app.waitForText(id('sentence'), 'f7');
  const sentence = await app.text(id('sentence'));
  await app.waitFor(id('purpose'));
  await arrows(app).toContain('h5f7');
  expect(await app.count(`${id('board')} [aria-label=Blunder]`)).toBe(1);
  expect(await app.attribute(`${TREE} [aria-current]`, 'aria-label')).toBe('3… Nf6, Blunder');
  await expectAccessible(app);
  const [position, better] = [await fen(app), (await app.text(id('better'))).split(' ')[1]];

  await app.click({ text: 'Show me' });
  await app.waitForText(`${id('shown-line')} [aria-current]`, '4. Qxf7#');
  expect(await app.text(VERDICT)).toContain(sentence);
  await app.press('Escape');
  await expect.poll(() => fen(app)).toBe(position);

  await app.click({ text: 'Try again' });
  await app.waitForText(VERDICT, 'Find a better move for Black');
  await app.drag(square('a7'), square('a6'));
  await app.waitForText(VERDICT, '3… a6 is not good enough', REVIEW_MILLIS);
  await app.waitForText(id('sentence'), 'f7');
  await expectAccessible(app);
  await app.click(square('a3'));
  await app.waitForText(VERDICT, 'Find a better move for Black');
  await app.type(`${better}\n`);
  await app.waitForText(VERDICT, `Yes, 3… ${better} is a good move`);
  await app.click({ text: 'Back to game' });
  await listed(app).toHaveLength(7);

  await app.click(id('better'));
  await app.click({ text: 'Keep line' });
  await current(app).toEqual([`3… ${better}`]);
  await app.click({ text: 'First move' });

  const path = join(await scratchFolder(), 'reviewed.pgn');
  await choose(app, 'Export annotated PGN…');
  await app.answerFileDialog(path);
  await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toMatch(/Nf6\s\$4\s\{[^}]*f7/);
});

test('a finished game is reviewed in the background, also after a restart', async () => {
  const app = await launchTogether();
  await play(app, 'f3 e5 g4 Qh4#');
  await app.waitFor({ text: 'Review game' });
  await app.kill();
  await app.relaunch();
  // Elsewhere the review would make way for the other tests.
  await open(app, 'practice');
  await expect.poll(() => reviewState(app, 1), { timeout: REVIEW_MILLIS }).toBe('done');
  await open(app, 'analysis');
  await app.waitFor(`${TREE} [data-mark=blunder]`);
});

test('a review starts from the list, shows results as they come, and can be stopped', async () => {
  const app = await launchWithGames(`[Result "*"]\n\n1. e4 e5 ${'Nf3 Nf6 Ng1 Ng8\n'.repeat(200)}*\n`);
  await app.click(`${id('game')} [aria-label^=Review]`);
  await app.waitForText(id('review'), /Reviewing move ([2-9]|\d\d+) of 401/, REVIEW_MILLIS);
  await app.press('ArrowRight');
  await app.waitForText(VERDICT, '1. e4 is');
  await app.click({ text: 'Stop' });
  await app.waitFor({ text: 'Review this game' });
  await app.click(reviewTab);
  await app.waitFor('[role=progressbar]');
});
