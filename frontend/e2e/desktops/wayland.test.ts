import { expect, test } from 'vitest';
import { type App, launch } from '../harness';
import { fen, id, moves, tap, yourTurn } from '../playing';

const WAYLAND = { tags: 'wayland' };

const size = (app: App) => app.run<number[]>('return [innerWidth, innerHeight]');

test("the window is Wayland's own, and is named as its desktop entry is", WAYLAND, async () => {
  const app = await launch({ env: { WAYLAND_DEBUG: 'client' } });
  expect(app.output).toMatch(/xdg_toplevel[@#]\d+\.set_app_id\("tabiya"\)/);
  expect(await app.desktop.windows(app.pid)).toEqual([]);
});

test('a closed window comes back with its game and its size, even from full screen', WAYLAND, async () => {
  const app = await launch();
  const before = await size(app);
  await tap(app, 'e2', 'e4');
  await expect.poll(() => moves(app)).toHaveLength(2);
  await yourTurn(app);
  const position = await fen(app);
  await app.relaunch();
  expect([await fen(app), await size(app)]).toEqual([position, before]);

  await app.nativeKeys('F11');
  await expect.poll(async () => (await size(app))[0]).toBe(1920);
  await app.relaunch();
  expect(await size(app)).toEqual(before);
  await app.click(id('move-box'));
  await app.nativeKeys('d', '3', 'Return');
  await expect.poll(async () => (await moves(app))[2]).toBe('d3');
});
