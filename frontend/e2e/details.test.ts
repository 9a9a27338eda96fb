import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { choose, expectAccessible, launchAnalysis, launchWithGames, listed, openGame } from './analysing';
import { type App, scratchFolder } from './harness';
import { id, open, square } from './playing';

const MARKUP = '<b>Bo</b>';
const HEADING = id('game-heading');

async function saved(app: App, name: string): Promise<Buffer> {
  const path = join(await scratchFolder(), name);
  await app.answerFileDialog(path);
  await expect.poll(() => existsSync(path)).toBe(true);
  return readFileSync(path);
}

test('a scoresheet gets its details, a sign and a red arrow, and goes on paper', async () => {
  const app = await launchAnalysis();
  await app.drag(square('e2'), square('e4'));
  await app.click({ text: 'Edit game details' });
  await app.fill('[name=black]', MARKUP);
  await app.fill('[name=date]', '3/9/2024\n');
  await app.waitForText('dialog [role=alert]', 'could be 3 Sep 2024 or 9 Mar 2024');
  await expectAccessible(app);
  await app.fill('[name=date]', '9.3.24\n');
  await app.waitForText(HEADING, `White – ${MARKUP} 9 Mar 2024`);

  await app.click({ text: '!?' });
  await app.click({ text: '± White is clearly better' });
  await listed(app).toEqual(['e4 ±']);
  await app.click({ text: 'Draw' });
  await app.click('[aria-label=Red]');
  await app.drag(square('d4'), square('d5'));
  await app.waitFor('[data-arrow=d4d5]');
  await choose(app, 'Copy PGN');
  await expect.poll(() => app.clipboard()).toContain('1. e4 $16 {[%cal Rd4d5]}');

  await choose(app, 'Diagram…');
  await app.click({ text: 'Save…' });
  expect((await saved(app, 'diagram.png')).toString('latin1', 1, 4)).toBe('PNG');
  await choose(app, 'Save for printing…');
  const page = String(await saved(app, 'game.html'));
  expect(page).toContain('<h1>White – &#60;b&#62;Bo&#60;/b&#62;</h1>');
  expect(page).toContain('After 1. e4');
});

test('a file is a collection whose games are stepped through, moved and brought back', async () => {
  const app = await launchWithGames('[White "Ann"] 1. e4 *\n\n[White "Cy"] 1. d4 *');
  await openGame(app);
  await app.waitForText(HEADING, 'Cy');
  await app.click({ text: 'Next game' });
  await app.waitForText(HEADING, 'Ann');
  await app.click({ text: 'Back to Games' });

  await app.select('[name=collection]', 'games (2)');
  await app.click(`${id('game')} .select`);
  await app.click({ text: 'Move' });
  await app.fill('dialog [name=name]', `${MARKUP}\n`);
  await app.waitForText(id('toast'), `Moved 1 game to “${MARKUP}”`);
  await app.click({ text: 'Collections' });
  await expectAccessible(app);
  await app.click({ text: 'Delete games' });
  await app.click({ text: 'Delete with 1 game' });
  await expect.poll(() => app.texts(`${id('game')} .name`)).toEqual(['Cy', 'Unknown']);
  await app.click({ text: 'Undo delete' });
  await app.select('[name=collection]', 'games (1)');

  await open(app, 'practice');
  await app.click({ text: 'Options' });
  await app.click({ text: 'Worksheet…' });
  await app.click({ text: 'Save…' });
  const sheet = String(await saved(app, 'sheet.html'));
  expect([sheet.split('<figure>').length - 1, sheet.split('<li>').length - 1]).toEqual([12, 12]);
});
