// Menus, the remembered window and later launches. Keys here are real X11 events, which the menus see too.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { type App, BINARY, launch, scratchFolder, until } from './harness';
import { isRunning } from './harness/processes';
import { card, fen, id, moves, open, play, START } from './playing';

const MENUS = ['File', 'Game', 'View', 'Help'];

/** Opens a menu from the keyboard and chooses its nth item. */
async function chooseFromMenu(app: App, menu: string, item: number) {
  const right = Array(MENUS.indexOf(menu)).fill('Right');
  await app.nativeKeys('F10', ...right, ...Array(item).fill('Down'), 'Return');
}

/** Plays a move as White and returns the position after the reply. */
async function exchange(app: App, move: string) {
  const plies = (await moves(app)).length + 2;
  await app.type(`${move}\n`);
  await expect.poll(() => moves(app)).toHaveLength(plies);
  return fen(app);
}

const launchAgain = (app: App, args: string[] = [], cwd?: string) =>
  promisify(execFile)(BINARY, args, { env: app.env, cwd });

describe('menus', () => {
  test('items copy, undo, paste and flip', async () => {
    const app = await launch();
    const played = await exchange(app, 'e4');
    await chooseFromMenu(app, 'Game', 3);
    await expect.poll(() => app.clipboard()).toContain('1. e4');
    await chooseFromMenu(app, 'Game', 4);
    await expect.poll(() => app.clipboard()).toBe(played);
    await chooseFromMenu(app, 'Game', 1);
    await expect.poll(() => fen(app)).toBe(START);

    const ending = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';
    await app.setClipboard(ending);
    await chooseFromMenu(app, 'Game', 5);
    await expect.poll(() => fen(app)).toBe(ending);
    await chooseFromMenu(app, 'File', 1);
    await expect.poll(() => fen(app)).toBe(START);

    await app.nativeKeys('ctrl+b');
    const top = async (square: string) => (await app.point(`[data-square=${square}]`)).y;
    await expect.poll(async () => (await top('a1')) < (await top('a8'))).toBe(true);
  });

  test('a shortcut acts once, and leaves a text box its own copy and paste', async () => {
    const app = await launch();
    const afterOne = await exchange(app, 'a3');
    await exchange(app, 'h3');
    await app.nativeKeys('ctrl+z', 'ctrl+shift+c');
    await expect.poll(() => app.clipboard()).toBe(afterOne);

    await app.fill(id('move-box'), 'Nf');
    await app.nativeKeys('ctrl+a', 'ctrl+c');
    await expect.poll(() => app.clipboard()).toBe('Nf');
    await app.nativeKeys('End', 'ctrl+v');
    await expect.poll(() => app.text(id('move-box'))).toBe('NfNf');
    await app.nativeKeys('ctrl+z');
    await app.settle();
    expect(await fen(app)).toBe(afterOne);
  });

  test('shortcuts wait behind a question, and F11 goes both ways', async () => {
    const app = await launch();
    await exchange(app, 'e4');
    await app.nativeKeys('ctrl+n');
    await app.waitFor(id('confirm'));
    const { width } = await app.geometry();
    await app.nativeKeys('ctrl+3', 'ctrl+b', 'F11');
    await expect.poll(async () => (await app.geometry()).width).toBe(1920);
    await app.nativeKeys('F11');
    await expect.poll(async () => (await app.geometry()).width).toBe(width);
    await app.nativeKeys('Escape');
    await app.waitForGone('dialog');
    expect(await app.count('[data-route=play] [data-orientation=white]')).toBe(1);
    expect(await moves(app)).toHaveLength(2);
  });

  test('shortcuts reach every screen, the About box opens, and Ctrl+Q quits', async () => {
    const app = await launch();
    const screens = {
      'ctrl+1': 'title',
      'ctrl+3': 'games',
      'ctrl+4': 'analysis',
      'ctrl+5': 'practice',
      'ctrl+comma': 'settings',
      F1: 'help',
      'ctrl+2': 'play',
    };
    for (const [keys, screen] of Object.entries(screens)) {
      await app.nativeKeys(keys);
      await app.waitFor(`[data-route=${screen}]`);
    }

    await chooseFromMenu(app, 'Help', 2);
    const about = await until('About', async () => (await app.desktop.windows(app.pid, 'About Tabiya'))[0]);
    await expect.poll(() => app.desktop.activeWindow()).toBe(about);
    await app.nativeKeys('Escape');
    await expect.poll(() => app.desktop.activeWindow()).toBe(app.window);

    await app.nativeKeys('ctrl+q');
    await expect.poll(() => isRunning(app.pid)).toBe(false);
  });
});

describe('the window', () => {
  test('pauses a timed game as it closes, and the clock keeps what it showed', async () => {
    const app = await launch();
    const seconds = async () => {
      const [minutes, rest] = (await app.text(`${card('white')} ${id('clock')}`)).split(':').map(Number);
      return 60 * minutes + rest;
    };
    await open(app, 'title');
    await app.click({ text: 'More options', within: '[data-mode=together]' });
    await app.select(`[data-mode=together] ${id('clock-choice')}`, '15 + 10 Rapid');
    await app.click({ text: 'Play together' });
    await play(app, 'e4 e5');
    // Time used since the last move is saved only by the pause.
    const atLastMove = await seconds();
    await expect.poll(seconds).toBeLessThan(atLastMove - 1);
    const shown = await seconds();
    await app.nativeKeys('alt+F4');
    await expect.poll(() => isRunning(app.pid)).toBe(false);

    await app.relaunch();
    await app.waitFor(id('paused'));
    const kept = await seconds();
    expect(kept).toBeLessThanOrEqual(shown);
    await app.click({ text: 'Resume' });
    await expect.poll(seconds).toBeLessThan(kept);
    expect(await moves(app)).toEqual(['e4', 'e5']);
  });

  test('comes back where it was left, even from full screen', async () => {
    const app = await launch();
    const centred = await app.geometry();
    await app.resize(900, 720);
    await app.desktop.xdotool('windowmove', app.window, 130, 70);
    await expect.poll(async () => (await app.geometry()).x).not.toBe(centred.x);
    const left = await app.geometry();
    await app.relaunch();
    expect(await app.geometry()).toEqual(left);

    await app.nativeKeys('F11');
    await expect.poll(async () => (await app.geometry()).width).toBe(1920);
    await app.relaunch();
    expect(await app.geometry()).toEqual(left);
  });

  test('stays maximised', async () => {
    const home = await scratchFolder();
    writeFileSync(join(home, 'window.json'), '{"width": 800, "height": 700, "maximised": true}');
    const app = await launch({ home });
    await expect.poll(async () => (await app.geometry()).width).toBe(1920);
    await app.relaunch();
    await expect.poll(async () => (await app.geometry()).width).toBe(1920);
  });

  test('returns from a monitor that is gone', async () => {
    const home = await scratchFolder();
    const state = { width: 3000, height: 800, position: { x: 5000, y: 3000 } };
    writeFileSync(join(home, 'window.json'), JSON.stringify(state));
    const { x, y, width } = await (await launch({ home })).geometry();
    expect(width).toBeLessThanOrEqual(1920);
    expect(x).toBeLessThan(20);
    expect(y).toBeLessThan(500);
  });
});

describe('privacy', () => {
  test('a first launch makes a private folder, and SIGHUP closes in good order', async () => {
    const share = await scratchFolder();
    const app = await launch({ env: { TABIYA_HOME: '', XDG_DATA_HOME: share } });
    await app.stop('SIGHUP');
    const folder = join(share, 'tabiya');
    const mode = (name: string) => (statSync(join(folder, name)).mode & 0o777).toString(8);
    const names = readdirSync(folder);
    expect(mode('.')).toBe('700');
    expect(names.filter((name) => mode(name) !== '600')).toEqual([]);
    expect(names).toContain('window.json');
    expect(names).not.toContain('tabiya.db-wal');
  });

  test('with TABIYA_HOME, neither the default folder nor a cache is made', async () => {
    const [share, cache] = [await scratchFolder(), await scratchFolder()];
    const app = await launch({ env: { XDG_DATA_HOME: share, XDG_CACHE_HOME: cache } });
    await exchange(app, 'e4');
    await app.quit();
    expect(readdirSync(share)).toEqual([]);
    expect(existsSync(join(cache, 'tabiya'))).toBe(false);
  });
});

test('without a display, the app says so', async () => {
  const env = { TABIYA_HOME: await scratchFolder(), XDG_RUNTIME_DIR: await scratchFolder() };
  await expect(promisify(execFile)(BINARY, { env })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('there is no display'),
  });
});

describe('a second launch', () => {
  test('raises the first and leaves its game alone, with no D-Bus', async () => {
    const nowhere = `unix:path=${join(await scratchFolder(), 'no-bus')}`;
    const app = await launch({ env: { DBUS_SESSION_BUS_ADDRESS: nowhere } });
    const played = await exchange(app, 'e4');
    await app.desktop.xdotool('windowminimize', '--sync', app.window);
    await expect.poll(() => app.desktop.activeWindow()).not.toBe(app.window);

    await launchAgain(app);
    await expect.poll(() => app.desktop.activeWindow()).toBe(app.window);
    await app.kill();
    await app.relaunch();
    expect(await fen(app)).toBe(played);
  });

  test('passes on its file, as do the first launch and the File menu', async () => {
    const folder = await scratchFolder();
    const file = (white: string, move: string) => {
      const path = join(folder, `${white} plays.pgn`);
      writeFileSync(path, `[White "${white}"]\n[Black "Black"]\n[Result "*"]\n\n1. ${move} *\n`);
      return path;
    };
    const app = await launch({ args: [file('First', 'e4')] });
    await app.waitForText('main', 'First');

    file('Second', 'd4');
    await launchAgain(app, ['Second plays.pgn'], folder);
    await app.waitForText('main', 'Second');

    await app.nativeKeys('ctrl+o');
    await app.answerFileDialog(file('Third', 'c4'));
    await app.waitForText('main', 'Third');
  });
});
