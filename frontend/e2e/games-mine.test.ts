import { expect, test } from 'vitest';
import { expectAccessible, launchWithGames, listed } from './analysing';
import type { App } from './harness';
import { id, launchTogether, moves, open, play } from './playing';

const ROW = id('game');
const game = (white: string, black: string, result: string, line: string) =>
  `[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n${line} ${result}\n\n`;
const WEEK =
  game('Amber', 'Birch', '1-0', '1. e4 e5') +
  game('Cedar', 'Amber', '1-0', '1. d4 d5') +
  game('Elm', 'Fir', '0-1', '1. c4 c5');
const results = (app: App) => expect.poll(() => app.texts(`${ROW} .score`));

test('an import asks who I am, ends on my games and leads through their reviews', async () => {
  const app = await launchWithGames(WEEK);
  await app.waitForText(id('news'), 'Amber plays in most');
  await app.click({ text: 'Yes, that is me' });
  await app.waitForText(id('news'), /2 new games of yours.*1 won · 1 lost · 0 drawn/);
  await results(app).toEqual(['Lost', 'Won']);
  await expectAccessible(app);

  await app.click({ text: 'Review next' });
  await app.waitFor(id('review'));
  await app.click({ text: 'Next game' });
  await app.waitForGone({ text: 'Next game' });
  await app.click({ text: 'Back to Games' });
  await app.select('[name=result]', 'I won');
  await results(app).toEqual(['Won']);
});

test('the bin outlasts a restart, gives a game back and is emptied after a question', async () => {
  const app = await launchWithGames(WEEK);
  await app.click({ text: 'Select all' });
  await app.click({ text: 'Delete' });
  await app.waitFor({ text: 'Bin (3)' });
  await app.relaunch();
  await open(app, 'games');
  await app.click({ text: 'Bin (3)' });
  await app.waitForText(id('binned'), '30 days left');
  await expectAccessible(app);
  await app.click({ text: 'Restore Elm against Fir' });
  await results(app).toEqual(['0–1']);
  await app.waitForText('dialog', '2 games.');
  await app.click({ text: 'Empty bin' });
  await app.click({ text: 'Remove for good' });
  await app.waitForGone('dialog');
  await app.waitFor({ text: 'Bin' });
  await results(app).toEqual(['0–1']);
});

test('a game in progress is analysed, and one that was left is resumed', async () => {
  const app = await launchTogether();
  await play(app, 'e4 e5');
  await open(app, 'games');
  await app.click({ text: 'Analyse' });
  await listed(app).toHaveLength(2);
  await app.click({ text: 'Back to Games' });
  await app.click({ text: 'Continue' });
  await app.waitFor('[data-route=play]');
  await app.click({ text: 'New game' });
  await app.click({ text: 'Start new game', within: 'dialog' });
  await open(app, 'games');
  await results(app).toEqual(['Left']);
  await app.run(`document.querySelector('[role=grid]').focus()`);
  await app.press('c');
  await app.waitFor('[data-route=play]');
  await expect.poll(() => moves(app)).toHaveLength(2);
});
