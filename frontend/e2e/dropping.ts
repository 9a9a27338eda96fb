import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { type App, scratchFolder, until } from './harness';

/** Drags a file from another program's window onto the app, and waits for `dropped` to hold. */
export async function dropFile(app: App, path: string, dropped: () => Promise<unknown>): Promise<void> {
  const { desktop } = app;
  const program = join(await scratchFolder(), 'drag-source');
  const gtk = (await desktop.exec('pkg-config', '--cflags', '--libs', 'gtk+-3.0')).trim().split(' ');
  await desktop.exec('cc', join(import.meta.dirname, 'drag-source.c'), '-o', program, ...gtk);

  const source = spawn(program, [path], { env: desktop.env, stdio: 'ignore' });
  try {
    const window = await until('its window', async () => (await desktop.windows(source.pid!, '^Files$'))[0]);
    await desktop.xdotool('mousemove', '--window', window, 40, 40, 'mousedown', 1);
    // GTK needs some movement to begin a drag, and the target some to accept it.
    for (const x of [55, 70, 85]) await desktop.xdotool('mousemove', '--window', window, x, 40, 'sleep', 0.1);
    await app.run(`addEventListener('dragover', () => (window.draggedOver = true))`);
    let x = 300;
    await until('the drag to arrive', async () => {
      await desktop.xdotool('mousemove', '--window', app.window, x++, 200, 'sleep', 0.1);
      return app.run('return window.draggedOver');
    });
    await desktop.xdotool('mousemove', '--window', app.window, x, 200, 'sleep', 0.2, 'mouseup', 1);
    await dropped();
  } finally {
    source.kill();
  }
}
