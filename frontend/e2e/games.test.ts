import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible, launchWithGames, scratchFile } from './analysing';
import { dropFile } from './dropping';
import { type App, BINARY, launch, scratchFolder } from './harness';
import { launchTogether, open, play } from './playing';

const ROW = '[data-testid=game]';
const COUNTS = '[data-testid=import][data-state=done] [data-testid=import-counts]';
const MARKUP = '<img src=x> <b>Dune</b>';

function game(white: string, black: string, date: string, result: string, moves: string): string {
  const tags = {
    Event: 'Club',
    Site: '?',
    Date: date,
    Round: '1',
    White: white,
    Black: black,
    Result: result,
  };
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${head.join('')}\n${moves} ${result}\n\n`;
}

const AMBER = game('Amber', 'Birch', '2024.03.09', '1-0', '1. e4 c5 {Sharp.} (1... e5) 2. Nf3');
const BIRCH = game('Birch', 'Cedar', '2023.06.01', '0-1', '1. d4 Nf6 2. c4 e6 3. Nc3 Bb4');
const CEDAR = game('Cedar', MARKUP, '2022.??.??', '1/2-1/2', '1. e4 e6');
const ILLEGAL = game('Elm', 'Fir', '2024.01.01', '*', '1. e4 e4');

const fileOf = (text: string) => scratchFile('my games.pgn', text);
const whites = (app: App) => expect.poll(() => app.texts(`${ROW} .players > :first-child bdi`));

async function exported(app: App, button: { text: string }): Promise<string> {
  const path = join(await scratchFolder(), 'out');
  await app.click(button);
  await app.answerFileDialog(path);
  await expect.poll(() => existsSync(`${path}.pgn`)).toBe(true);
  return readFileSync(`${path}.pgn`, 'utf8');
}

test('games come in by paste, file dialog and a second launch', async () => {
  const app = await launch();
  await open(app, 'games');
  await app.waitFor({ text: 'No games yet' });
  await expectAccessible(app);

  await app.click({ text: 'Import a PGN file' });
  await app.answerFileDialog(await fileOf(AMBER + ILLEGAL + AMBER + ILLEGAL));
  await app.waitForText(COUNTS, '1 game added · 1 duplicate skipped · 2 refused');
  await app.click({ text: 'Details' });
  await app.waitForText(
    '[data-testid=import-problem]',
    /my games.pgn · Elm against Fir In game 2, line 19: 1\.\.\. e4/,
  );
  expect(await app.axe()).toEqual([]);
  await app.click({ text: 'Close' });

  await app.setClipboard('Dear all');
  await app.nativeKeys('ctrl+v');
  await app.waitForText('[data-testid=import]', 'holds no games');

  await open(app, 'play');
  await app.setClipboard(BIRCH);
  await app.nativeKeys('ctrl+v');
  await whites(app).toEqual(['Birch', 'Amber']);

  await once(spawn(BINARY, [await fileOf(CEDAR)], { env: app.env, stdio: 'ignore' }), 'exit');
  await whites(app).toEqual(['Cedar', 'Birch', 'Amber']);
  expect(await app.text(ROW)).toContain(MARKUP);
  expect(await app.count(`${ROW} :is(img, b)`)).toBe(0);
  await expectAccessible(app);
});

test('a file on the command line is searched and exported', { tags: 'chromium' }, async () => {
  const app = await launchWithGames(AMBER + BIRCH + CEDAR);
  await app.select('[name=order]', 'Newest');
  await whites(app).toEqual(['Amber', 'Birch', 'Cedar']);
  expect(await app.text(ROW)).toMatch(/1–0.*B27 Sicilian Defense.*9 Mar 2024/);
  expect(await exported(app, { text: 'Export all' })).toBe(AMBER + BIRCH + CEDAR);

  await app.fill('[name=player]', 'birch');
  await whites(app).toEqual(['Amber', 'Birch']);
  await app.waitFor({ text: '2 games found' });
  await app.select('[name=result]', 'Black won');
  await whites(app).toEqual(['Birch']);
  await app.fill('[name=opening]', 'french');
  await app.waitFor({ text: 'No game matches' });
  await app.click({ text: 'Clear search' });

  await app.click({ text: 'More filters' });
  await app.fill('[name=to]', 'May');
  await app.waitForText('[role=search]', 'Write a date year first');
  await whites(app).toEqual([]);
  await app.fill('[name=to]', '2023');
  await whites(app).toEqual(['Birch', 'Cedar']);
  await app.click(`${ROW} input`);
  await expectAccessible(app);
  expect(await exported(app, { text: 'Export' })).toBe(BIRCH);
});

test('deletions are undone by button and by key, and last over a restart', { tags: 'chromium' }, async () => {
  const app = await launchWithGames(CEDAR + BIRCH + AMBER);
  await app.hover(`${ROW}:nth-child(2)`);
  await app.click({ text: 'Delete Birch against Cedar' });
  await whites(app).toEqual(['Amber', 'Cedar']);
  await app.click({ text: 'Undo', within: '[data-testid=toast]' });
  await whites(app).toEqual(['Amber', 'Birch', 'Cedar']);

  await app.click({ text: 'Select all' });
  await app.click({ text: 'Delete' });
  await app.waitFor({ text: 'No games yet' });
  await app.press('Control+z');
  await whites(app).toEqual(['Amber', 'Birch', 'Cedar']);

  await app.run(`document.querySelector('[role=grid]').focus()`);
  await app.press('End', 'Shift+ArrowUp');
  await app.waitForText('[data-testid=selection]', '2 selected');
  await app.press('Delete');
  await whites(app).toEqual(['Amber']);

  await app.relaunch();
  await open(app, 'games');
  await whites(app).toEqual(['Amber']);
});

test('text that is not Unicode is shown before it is stored, and a second reading replaces the first', async () => {
  const path = join(await scratchFolder(), 'club.pgn');
  // “Ясна” in Windows-1251.
  writeFileSync(path, game('\xdf\xf1\xed\xe0', 'Birch', '2024.03.09', '*', '1. e4'), 'latin1');
  const app = await launch({ args: [path] });
  await app.waitForText('[data-testid=sample]', 'ßñíà');
  expect(await app.count(ROW)).toBe(0);
  expect(await app.axe()).toEqual([]);
  await app.click({ text: 'Import', within: 'dialog' });
  await whites(app).toEqual(['ßñíà']);

  await app.click({ text: 'Import' });
  await app.answerFileDialog(path);
  await app.select('[name=encoding]', 'Cyrillic (Windows-1251)');
  await app.waitForText('[data-testid=sample]', 'Ясна');
  await app.click({ text: 'Import', within: 'dialog' });
  await app.waitForText(COUNTS, '1 stored game read again');
  await whites(app).toEqual(['Ясна']);
});

test('a copy with other notes is merged into a game that is open on the board', async () => {
  const app = await launchWithGames(AMBER);
  await app.click(`${ROW} .players`);
  await app.waitForText('[data-testid=move-tree]', 'Sharp.');
  await open(app, 'games');
  await app.setClipboard(game('Amber', 'Birch', '2024.03.09', '1-0', '1. e4 c5 2. Nf3 {Open.} (2. c3)'));
  await app.nativeKeys('ctrl+v');
  await app.waitForText(COUNTS, 'new notes merged into 1 stored game');
  await whites(app).toEqual(['Amber']);
  await app.click({ text: 'Open game' });
  await app.waitForText('[data-testid=move-tree]', /Sharp\..*Open\..*c3/);
});

test('a double click deletes one game, ticks outlast the screen, and Undo after an import leaves no twin', async () => {
  const app = await launchWithGames(CEDAR + BIRCH + AMBER);
  await whites(app).toEqual(['Amber', 'Birch', 'Cedar']);
  await app.hover(ROW);
  await app.doubleClick({ text: 'Delete Amber against Birch' });
  await whites(app).toEqual(['Birch', 'Cedar']);

  await app.click(`${ROW} input`);
  await open(app, 'play');
  await open(app, 'games');
  await app.waitForText('[data-testid=selection]', '1 selected');
  await whites(app).toEqual(['Birch', 'Cedar']);

  await app.setClipboard(AMBER);
  await app.nativeKeys('ctrl+v');
  await app.waitForText(COUNTS, '1 game added');
  await app.click({ text: 'Undo delete' });
  await app.waitForText('[data-testid=toast]', 'Restored 1 game');
  await whites(app).toEqual(['Amber', 'Birch', 'Cedar']);
  expect(await app.count({ text: 'Undo delete' })).toBe(0);
});

test('Erase takes the offer to undo with it, and importing works afterwards', async () => {
  const app = await launchWithGames(AMBER);
  await app.hover(ROW);
  await app.click({ text: 'Delete Amber against Birch' });
  await open(app, 'settings');
  await app.click({ text: 'Erase my data' });
  await app.click({ text: 'Erase everything' });
  await app.waitForText('[data-testid=toast]', 'erased');
  expect(await app.count({ text: 'Undo' })).toBe(0);

  await app.setClipboard(BIRCH);
  await app.nativeKeys('ctrl+v');
  await app.waitForText(COUNTS, '1 game added');
  await whites(app).toEqual(['Birch']);
});

test('a played game and a dropped one open on the analysis board or in review', async () => {
  const app = await launchTogether();
  await play(app, 'f3 e5 g4');
  await open(app, 'games');
  await app.waitForText('[data-testid=live-game]', 'Your two-player game In progress, at move 2');
  await app.click({ text: 'Continue' });
  await app.waitFor('[data-route=play]');
  await play(app, 'Qh4');
  await dropFile(app, await fileOf(AMBER), () => whites(app).toEqual(['Amber', 'White']));
  expect(await app.count('[data-testid=live-game]')).toBe(0);

  await app.click(`${ROW} .players`);
  await app.waitForText('[data-testid=move-tree]', 'Sharp.');
  await open(app, 'games');
  await app.click({ text: 'Review White against Black' });
  await app.waitFor('[data-testid=review][data-state=done]');
  await open(app, 'games');
  await app.waitForText(ROW, /White: White \d+%.*0–1/);
});

test('a long import can be cancelled, and its list scrolls to the end', async () => {
  const games = Array.from({ length: 300_000 }, (_, n) => `[White "No. ${n + 1}"]\n1. e4 *\n\n`);
  const app = await launch({ args: [await fileOf(games.join(''))] });
  await app.waitForText('[data-testid=import-counts]', ',000 games added');
  await app.waitFor('[role=progressbar]');
  await app.click({ text: 'Cancel' });
  await app.waitFor({ text: 'Import cancelled' });
  const added = (await app.text('[data-testid=import-counts]')).replace(' added', '');
  await app.waitFor({ text: added });

  await app.resize(400, 700);
  await app.run(`document.querySelector('[role=grid]').focus()`);
  await app.press('End');
  await app.waitForText(`${ROW}.active bdi`, /^No\. 1$/);
  expect(await app.count(ROW)).toBeLessThan(40);
  expect(await app.axe()).toEqual([]);
});
