import { createServer, type AddressInfo } from 'node:net';
import { until } from './wait';

export type Action = Record<string, string | number>;
export type PointerType = 'mouse' | 'touch';

const KEYS: Record<string, string> = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: '\uE00D',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

/** The actions that press and release a chord such as "Control+Shift+c". */
export function chord(text: string): Action[] {
  const keys = text.split(/\+(?=.)/).map((name) => {
    if (!KEYS[name] && [...name].length > 1) throw new Error(`Unknown key ${name}`);
    return KEYS[name] ?? name;
  });
  return [
    ...keys.map((value) => ({ type: 'keyDown', value })),
    ...keys.reverse().map((value) => ({ type: 'keyUp', value })),
  ];
}

export function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}

async function request<T>(url: string, body?: object): Promise<T> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(90_000),
  });
  const { value } = (await response.json()) as { value: T & { error?: string; message?: string } };
  if (!response.ok) throw new Error(value.message || value.error);
  return value;
}

/** The few WebDriver commands that the tests need. */
export class Session {
  private constructor(private readonly url: string) {}

  static async open(port: number, capabilities: object): Promise<Session> {
    const driver = `http://127.0.0.1:${port}`;
    await until('the driver to listen', () => request(`${driver}/status`));
    const alwaysMatch = { ...capabilities, timeouts: { script: 80_000 } };
    const { sessionId } = await request<{ sessionId: string }>(`${driver}/session`, {
      capabilities: { alwaysMatch },
    });
    return new Session(`${driver}/session/${sessionId}`);
  }

  execute<T>(script: string, args: unknown[]): Promise<T> {
    return request(`${this.url}/execute/sync`, { script, args });
  }

  keys(actions: Action[]): Promise<void> {
    return request(`${this.url}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  pointer(pointerType: PointerType, actions: Action[]): Promise<void> {
    const source = { type: 'pointer', id: pointerType, parameters: { pointerType }, actions };
    return request(`${this.url}/actions`, { actions: [source] });
  }
}
