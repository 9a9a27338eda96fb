import { mkdtempSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Plugin, preview } from 'vite';
import { App, OUTPUT } from './app';
import type { Target } from './locate';
import { until } from './wait';
import { type Action, freePort, Session } from './webdriver';

/** Built with Wails's `dev` tag, which offers the page and the bound methods to a browser. */
const BINARY = join(OUTPUT, 'tabiya-dev');

// The Go side expects one page, so its own window gets none.
const blankOwnWindow: Plugin = {
  name: 'blank-own-window',
  configurePreviewServer({ middlewares }) {
    middlewares.use(({ headers }, response, next) => {
      if (!headers['user-agent']?.includes('wails.io')) return next();
      response.setHeader('Content-Type', 'text/html').end('<html></html>');
    });
  },
};

let pageAddress: Promise<string> | undefined;

async function servePage(): Promise<string> {
  const port = await freePort();
  await preview({
    configFile: false,
    root: resolve(import.meta.dirname, '../..'),
    plugins: [blankOwnWindow],
    preview: { host: '127.0.0.1', port, strictPort: true },
  });
  return `http://127.0.0.1:${port}`;
}

/** The built page in Chromium, which is what Windows shows it in, over the real Go side. */
export class ChromiumApp extends App {
  /** The Go side's own window, which owns the file dialogs and the clipboard. */
  private blank = '';

  protected override async open(args: string[]): Promise<void> {
    const devserver = `127.0.0.1:${await freePort()}`;
    const frontenddevserverurl = await (pageAddress ??= servePage());
    // Without a folder of assets, Wails would take the arguments for its own.
    const wails = { devserver, frontenddevserverurl, assetdir: '.', loglevel: 'Error' };
    this.pid = this.spawn(BINARY, args, { ...this.env, ...wails }).pid!;
    await until('the Go side to listen', async () => (await fetch(`http://${devserver}`)).ok);

    const port = await freePort();
    this.spawn('chromedriver', [`--port=${port}`], { ...this.env, TMPDIR: this.desktop.folder });
    const flags = [
      `--app=http://${devserver}`,
      `--user-data-dir=${mkdtempSync(join(this.desktop.folder, 'chromium-'))}`,
      '--window-size=1200,800',
      '--disable-gpu',
      '--disable-component-update',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // Wails turns WebView2's swipe to go back off.
      '--disable-features=OverscrollHistoryNavigation',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
    this.session = await Session.open(port, {
      'goog:chromeOptions': { args: flags, excludeSwitches: ['enable-automation'] },
    });

    // It comes up once the page is ready, and must not stay in front.
    this.blank = await this.findWindow();
    this.window = await this.desktop.xdotool('search', '--onlyvisible', '--class', 'chromium');
    await this.activate(this.window);
  }

  private async activate(window: string): Promise<void> {
    await this.desktop.xdotool('windowactivate', '--sync', window);
  }

  override async answerFileDialog(path: string): Promise<void> {
    const findDialog = async () =>
      (await this.desktop.windows(this.pid, '.')).find((id) => id !== this.blank);
    await this.activate(await until('a file dialog', findDialog));
    await super.answerFileDialog(path);
    await this.activate(this.window);
  }

  override rightDrag(from: Target, to: Target): Promise<void> {
    return this.dragWith(2, from, to);
  }
}

/** A laptop with a touch screen: a finger makes every click and drag, and the mouse keeps hovering and its right button. */
export class TouchApp extends ChromiumApp {
  override gesture(actions: Action[]): Promise<void> {
    const presses = actions.some(({ type, button }) => type === 'pointerDown' && button === 0);
    return this.session.pointer(presses ? 'touch' : 'mouse', actions);
  }
}
