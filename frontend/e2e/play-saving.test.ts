import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, scratchFolder, until } from './harness';
import { isRunning } from './harness/processes';
import { expectText, fen, id, moves, open, play, START, startTogether, tool, yourTurn } from './playing';

const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1';

test('games and positions cross the system clipboard both ways', { tags: 'wayland' }, async () => {
  const app = await launch();
  await app.click({ text: 'Copy PGN' });
  await expect
    .poll(() => app.clipboard())
    .toMatch(
      /^\[Event .+\n\[Site .+\n\[Date "\d{4}\.\d\d\.\d\d"\]\n\[Round .+\n\[White "You"\]\n\[Black "Tabiya Level 3"\]\n\[Result "\*"\]/,
    );

  await startTogether(app);
  await play(app, 'e4');
  await app.click({ text: 'Copy FEN' });
  await expect.poll(() => app.clipboard()).toBe(AFTER_E4);

  await app.fill(id('fen-box'), '8/8/8/8/8/8/8/K7\n');
  await app.waitForText(id('fen-problem'), /Black.*king/i);
  expect(await fen(app)).toBe(AFTER_E4);

  // Real keys, with the focus in the empty move box.
  await app.click(id('move-box'));
  await app.nativeKeys('ctrl+c');
  await expect.poll(() => app.clipboard()).toContain('1. e4 *');
  await app.nativeKeys('ctrl+shift+c');
  await expect.poll(() => app.clipboard()).toBe(AFTER_E4);
  await app.setClipboard('4k3/8/8/8/8/8/8/R3K3 w KQ');
  await app.nativeKeys('ctrl+v');
  await app.click(id('confirm'));
  await expect.poll(() => fen(app)).toBe('4k3/8/8/8/8/8/8/R3K3 w Q - 0 1');
  await app.waitForText(id('toast'), /The FEN was repaired.*castling/);
  await app.nativeKeys('ctrl+c');
  await expect.poll(() => app.clipboard()).toContain('[SetUp "1"]');

  await app.setClipboard('Ra7');
  await app.nativeKeys('ctrl+v');
  await expectText(app, id('move-box'), 'Ra7');
  await app.nativeKeys('Return');
  await expect.poll(() => moves(app)).toEqual(['Ra7']);
  await app.nativeKeys('ctrl+z');
  await expect.poll(() => moves(app)).toEqual([]);
  await app.nativeKeys('ctrl+n');
  await expect.poll(() => fen(app)).toBe(START);

  await app.nativeKeys('ctrl+b');
  await app.waitFor('[data-orientation=black]');
  await app.nativeKeys('F1');
  await app.waitFor('[data-route=help]');
});

test("each mode's game is there after kill -9, until the data is erased", { tags: 'wayland' }, async () => {
  const app = await launch();
  await play(app, 'd4');
  await yourTurn(app);
  const againstComputer = await moves(app);
  await startTogether(app);
  await play(app, 'e4 c5 Nf3');
  await app.kill();

  await app.relaunch();
  expect(await moves(app)).toEqual(['e4', 'c5', 'Nf3']);
  await open(app, 'title');
  await app.waitForText('[data-continue=together]', 'Move 2 · Black to move');
  await app.click('[data-continue=computer] button');
  await app.waitFor(tool('Hint'));
  expect(await moves(app)).toEqual(againstComputer);

  await open(app, 'settings');
  await app.waitForText('main', app.home);
  await app.click({ text: 'Erase my data' });
  await app.click({ text: 'Cancel' });
  await open(app, 'title');
  expect(await app.count('[data-continue]')).toBe(2);
  await open(app, 'settings');
  await app.click({ text: 'Erase my data' });
  await app.click({ text: 'Erase everything' });
  await app.waitForText(id('toast'), 'erased');
  await app.relaunch();
  expect(await fen(app)).toBe(START);
  await open(app, 'title');
  expect(await app.count('[data-continue=together]')).toBe(0);
});

test('play goes on under a warning while saving fails, and a damaged file is set aside', async () => {
  const obstacle = join(await scratchFolder(), 'obstacle');
  writeFileSync(obstacle, '');
  const app = await launch({ home: join(obstacle, 'data') });
  await play(app, 'e4');
  await yourTurn(app);
  await app.waitForText(id('warning'), 'Saving failed');
  expect(await app.axe()).toEqual([]);

  rmSync(obstacle);
  await play(app, 'Ke2');
  await app.waitForGone(id('warning'));
  await app.relaunch();
  expect((await moves(app))[2]).toBe('Ke2');

  await app.quit();
  const database = readdirSync(app.home).find((name) => name.endsWith('.db'))!;
  writeFileSync(join(app.home, database), 'not a database '.repeat(500));
  await app.relaunch();
  await app.waitForText(id('warning'), new RegExp(`damaged.*${app.home}`));
  await app.click({ text: 'Dismiss' });
  await app.waitForGone(id('warning'));
});

test('closing while saving fails asks first, and can save the game elsewhere', async () => {
  const folder = await scratchFolder();
  writeFileSync(join(folder, 'obstacle'), '');
  const app = await launch({ home: join(folder, 'obstacle', 'data') });
  await play(app, 'e4');
  await yourTurn(app);
  await app.nativeKeys('ctrl+q');
  await app.waitForText('dialog', 'Not everything is saved');
  await app.click({ text: 'Cancel' });
  await play(app, 'Ke2');

  await app.nativeKeys('ctrl+q');
  await app.click({ text: 'Save elsewhere…' });
  await app.answerFileDialog(join(folder, 'kept.pgn'));
  await until('the app to end', () => !isRunning(app.pid));
  expect(readFileSync(join(folder, 'kept.pgn'), 'utf8')).toContain('2. Ke2');
});
