import type { ChildProcess } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Desktop, Rect } from './desktop';
import type { Point, Target } from './locate';
import { Page } from './page';
import { isRunning, send, startGroup, stopGroup } from './processes';
import { until } from './wait';
import { freePort, Session } from './webdriver';

export const OUTPUT = resolve(import.meta.dirname, '../../../build/out');
export const BINARY = join(OUTPUT, 'tabiya-e2e');

export interface LaunchOptions {
  /** The data folder; a new one by default. */
  home?: string;
  env?: NodeJS.ProcessEnv;
  args?: string[];
}

/** The real app in its real window. */
export class App extends Page {
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
  pid = 0;
  /** The window's X11 id. */
  window = '';
  /** What the app has printed. */
  output = '';
  private readonly programs: ChildProcess[] = [];

  constructor(
    readonly desktop: Desktop,
    { home, env }: LaunchOptions,
  ) {
    super();
    this.home = home ?? join(mkdtempSync(join(desktop.folder, 'home-')), 'data');
    this.env = { ...desktop.env, TABIYA_HOME: this.home, ...env };
  }

  async start(args: string[] = []): Promise<this> {
    await this.open(args);
    await this.waitFor('html[data-ready]');
    await this.settle();
    return this;
  }

  /** Starts the programs, and sets `session` and `pid`. */
  protected async open(args: string[]): Promise<void> {
    if (!existsSync(BINARY)) throw new Error(`${BINARY} is missing: run the tests with "make e2e"`);
    const port = await freePort();
    this.spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`]);

    // The driver does not tell the app's process id, so a shell notes it and then becomes the app.
    const pidFile = join(this.desktop.folder, `${port}.pid`);
    const shell = ['-c', 'echo $$ > "$0" && exec "$@"', pidFile, BINARY, ...args];
    this.session = await Session.open(port, {
      'webkitgtk:browserOptions': { binary: '/bin/sh', args: shell },
    });
    this.pid = Number(readFileSync(pidFile, 'utf8'));
    this.window = await this.findWindow();
  }

  protected findWindow(): Promise<string> {
    return until('the window', async () => (await this.desktop.windows(this.pid))[0]);
  }

  /** Starts a program that ends with the app. */
  protected spawn(command: string, args: string[], env = this.env): ChildProcess {
    const child = startGroup(command, args, env, 'pipe');
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk: Buffer) => (this.output += chunk.toString()));
    }
    this.programs.push(child);
    return child;
  }

  /** kill -9. */
  kill(): Promise<void> {
    return this.stop('SIGKILL');
  }

  /** Ends the app in good order, as closing the window does. */
  quit(): Promise<void> {
    return this.stop('SIGTERM');
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    if (this.programs.length === 0) return;
    if (this.pid) {
      send(this.pid, signal);
      await until('the app to end', () => !isRunning(this.pid));
    }
    for (const program of this.programs.splice(0)) stopGroup(program);
  }

  /** Starts again on the same data, after quitting if the app still runs. */
  async relaunch({ env, args }: Omit<LaunchOptions, 'home'> = {}): Promise<this> {
    await this.quit();
    Object.assign(this.env, env);
    return this.start(args);
  }

  geometry(): Promise<Rect> {
    return this.desktop.geometry(this.window);
  }

  /** Sets the size of the window, menu bar included. */
  async resize(width: number, height: number): Promise<void> {
    await this.desktop.xdotool('windowsize', this.window, width, height);
    await until(`a window of ${width} x ${height}`, async () => {
      const [pageWidth, pageHeight] = await this.run<number[]>('return [innerWidth, innerHeight]');
      return pageWidth === width && pageHeight <= height && pageHeight > height - 40;
    });
    await this.settle();
  }

  async screenshot(path: string): Promise<void> {
    await this.settle();
    await this.desktop.screenshot(path, this.window);
  }

  /** The system clipboard as another program sees it. */
  clipboard(): Promise<string> {
    return this.desktop.clipboard();
  }

  setClipboard(text: string): Promise<void> {
    return this.desktop.setClipboard(text);
  }

  /** Uses the real pointer, because the driver never releases the right button. */
  async rightDrag(from: Target, to: Target): Promise<void> {
    const menuBar = (await this.geometry()).height - (await this.run<number>('return innerHeight'));
    const moveTo = ({ x, y }: Point) => ['mousemove', '--window', this.window, x, y + menuBar];
    const [start, end] = [await this.point(from), await this.point(to)];
    await this.run(`window.released = new Promise((done) =>
      addEventListener('pointerup', () => done(), { once: true, capture: true }))`);
    await this.desktop.xdotool(...moveTo(start), 'mousedown', 3, ...moveTo(end), 'mouseup', 3);
    await this.run('return window.released');
    await this.desktop.xdotool('mousemove', 0, 0);
  }

  /** Real key presses in xdotool's names, such as "ctrl+o", which menus and dialogs see too. */
  async nativeKeys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.desktop.xdotool('key', key);
  }

  /** Types a path into the open or save dialog that is about to appear. */
  async answerFileDialog(path: string): Promise<void> {
    const { desktop } = this;
    const dialog = await until('a file dialog', async () => {
      const active = await desktop.activeWindow();
      return active !== this.window && active;
    });
    await this.nativeKeys('ctrl+l', 'ctrl+a');
    await desktop.xdotool('type', '--', path);
    // GTK ignores Enter while it is still looking the path up.
    await until('the file dialog to close', async () => {
      if ((await desktop.activeWindow()) !== dialog) return true;
      await this.nativeKeys('Return');
      return until('it', async () => (await desktop.activeWindow()) !== dialog, 3000);
    });
  }
}
