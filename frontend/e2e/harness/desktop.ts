import { type ChildProcess, execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { firstLine, startGroup, stopGroup } from './processes';
import { until } from './wait';

// A bus that starts no services, so that tests never wait for a portal or a keyring.
const BUS_CONFIG = `<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>`;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A private X display with a window manager, a session bus and an empty home folder. */
export class Desktop {
  readonly folder = mkdtempSync(join(tmpdir(), 'tabiya-e2e-'));
  readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.folder,
    XDG_RUNTIME_DIR: this.folder,
    LANG: 'C.UTF-8',
    GDK_BACKEND: 'x11',
    GSETTINGS_BACKEND: 'memory',
    GIO_USE_VFS: 'local',
    NO_AT_BRIDGE: '1',
    XDG_CACHE_HOME: join(tmpdir(), `tabiya-e2e-cache-${process.getuid?.()}`),
  };
  private readonly services: ChildProcess[] = [];

  static async start(...xvfbOptions: string[]): Promise<Desktop> {
    const desktop = new this();
    const { env, folder } = desktop;
    const screen = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'];
    env.DISPLAY = `:${await firstLine(desktop.serve('Xvfb', [...screen, ...xvfbOptions]))}`;

    writeFileSync(join(folder, 'bus.conf'), BUS_CONFIG);
    const bus = ['--config-file', join(folder, 'bus.conf'), '--nofork', '--print-address'];
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(desktop.serve('dbus-daemon', bus));

    await desktop.startShell();
    // Out of the way, or it would hover over the middle of every window.
    await desktop.xdotool('mousemove', 0, 0);
    return desktop;
  }

  /** Starts what a user's session has on top of the display and the bus. */
  protected async startShell(): Promise<void> {
    await firstLine(this.serve('openbox', ['--sm-disable', '--startup', 'echo ready']));
  }

  protected serve(command: string, args: string[], env = this.env): ChildProcess {
    const child = startGroup(command, args, env, ['pipe', 'pipe', 'ignore']);
    this.services.push(child);
    return child;
  }

  stop(): void {
    this.services.reverse().forEach((child) => stopGroup(child, 'SIGTERM'));
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async exec(command: string, ...args: (string | number)[]): Promise<string> {
    const options = { env: this.env, timeout: 30_000, maxBuffer: 1 << 26 };
    return (await promisify(execFile)(command, args.map(String), options)).stdout;
  }

  async xdotool(...args: (string | number)[]): Promise<string> {
    return (await this.exec('xdotool', ...args)).trim();
  }

  /** The ids of the visible windows that a process has under a title. */
  async windows(pid: number, title = '^Tabiya$'): Promise<string[]> {
    const search = this.xdotool('search', '--all', '--onlyvisible', '--pid', pid, '--name', title);
    return (await search.catch(() => '')).split('\n').filter(Boolean);
  }

  activeWindow(): Promise<string> {
    return this.xdotool('getactivewindow').catch(() => '');
  }

  async geometry(window: string): Promise<Rect> {
    const text = await this.xdotool('getwindowgeometry', '--shell', window);
    const field = (name: string): number => Number(new RegExp(`^${name}=(.*)$`, 'm').exec(text)?.[1]);
    return { x: field('X'), y: field('Y'), width: field('WIDTH'), height: field('HEIGHT') };
  }

  clipboard(): Promise<string> {
    return this.exec('xclip', '-selection', 'clipboard', '-out').catch(() => '');
  }

  async setClipboard(text: string): Promise<void> {
    this.serve('xclip', ['-selection', 'clipboard', '-in', '-quiet']).stdin?.end(text);
    await until('xclip to own the clipboard', async () => (await this.clipboard()) === text);
  }

  async screenshot(path: string, window = 'root'): Promise<void> {
    mkdirSync(dirname(path), { recursive: true });
    await this.exec('import', '-silent', '-window', window, path);
  }
}
