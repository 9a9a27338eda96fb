import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { App } from './app';
import { Desktop } from './desktop';
import type { Point, Target } from './locate';
import { until } from './wait';
import type { Action } from './webdriver';

const SOCKET = 'wayland-test';
/** Weston puts a window anywhere, but one of the usual size always covers the middle of the screen. */
const MIDDLE = { x: 960, y: 600 };

/** Weston without XWayland. Its screen is the X display, through which it gets a real keyboard and mouse. */
export class WaylandDesktop extends Desktop {
  protected override async startShell(): Promise<void> {
    await super.startShell();
    const screen = [
      '--backend=x11-backend.so',
      '--use-pixman',
      '--fullscreen',
      '--width=1920',
      '--height=1200',
    ];
    this.serve('weston', [...screen, '--no-config', '--idle-time=0', `--socket=${SOCKET}`]);
    await until('Weston', async () => existsSync(join(this.folder, SOCKET)) && this.activeWindow());
    this.env.WAYLAND_DISPLAY = SOCKET;
  }

  override clipboard(): Promise<string> {
    return this.exec('wl-paste', '--no-newline').catch(() => '');
  }

  override async setClipboard(text: string): Promise<void> {
    this.serve('wl-copy', ['--foreground']).stdin?.end(text);
    await until('wl-copy to own the clipboard', async () => (await this.clipboard()) === text);
  }
}

/** The app as a Wayland client that knows of no X display. Its clicks come through the compositor. */
export class WaylandApp extends App {
  /** Where the page's corner is on the screen. */
  private origin: Point = { x: 0, y: 0 };

  override async start(args?: string[]): Promise<this> {
    delete this.env.DISPLAY;
    delete this.env.GDK_BACKEND;
    await super.start(args);
    await this.findPage();
    return this;
  }

  protected override findWindow(): Promise<string> {
    return this.desktop.activeWindow();
  }

  /** A Wayland window cannot say where it is, so the page is asked where it sees the pointer. */
  private async findPage(): Promise<void> {
    await this.run(`addEventListener('pointermove', ({ x, y }) => (window.pointer = { x, y }))`);
    const originFrom = async (x: number, y: number): Promise<Point> => {
      await this.desktop.xdotool('mousemove', x, y);
      await this.settle();
      const seen = await this.run<Point>('return window.pointer');
      return { x: x - seen.x, y: y - seen.y };
    };
    this.origin = await until('the page to follow the pointer', async () => {
      const first = await originFrom(MIDDLE.x, MIDDLE.y);
      const second = await originFrom(MIDDLE.x + 5, MIDDLE.y + 5);
      return first.x === second.x && first.y === second.y && second;
    });
  }

  override async gesture(actions: Action[]): Promise<void> {
    const words = ({ type, x, y, button, duration }: Action): (string | number)[] => {
      if (type === 'pointerMove') return ['mousemove', this.origin.x + Number(x), this.origin.y + Number(y)];
      if (type === 'pause') return ['sleep', Number(duration) / 1000];
      return [type === 'pointerDown' ? 'mousedown' : 'mouseup', Number(button) + 1];
    };
    await this.run(
      `let left = arguments[0];
      window.released = left && new Promise((done) => addEventListener('pointerup', () => --left || done(), true))`,
      actions.filter(({ type }) => type === 'pointerUp').length,
    );
    await this.desktop.xdotool(...actions.flatMap(words));
    await this.run('return window.released');
  }

  override rightDrag(from: Target, to: Target): Promise<void> {
    return this.dragWith(2, from, to);
  }

  /** wl-copy and wl-paste borrow the keyboard for a moment. */
  override async nativeKeys(...keys: string[]): Promise<void> {
    await until('the keyboard to come back', () => this.run('return document.hasFocus()'));
    await super.nativeKeys(...keys);
  }
}
