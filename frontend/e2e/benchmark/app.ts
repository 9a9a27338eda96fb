// Measures the release build from outside: `make benchmark`. It reports, and never fails on, a figure.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, test } from 'vitest';
import { Desktop } from '../harness/desktop';
import { startGroup, stopGroup } from '../harness/processes';
import { until } from '../harness/wait';
import { pixelsApart, watchScreen } from './screen';
import { cpuSeconds, memory, sharesWebKit } from './usage';

const BIN = resolve(import.meta.dirname, '../../../build/bin');
const LAUNCHES = 7;
const REPLY_PATIENCE = 5000;
const IDLE_SECONDS = 20;
/** Frames this close count as the same picture. One piece covers more. */
const SAME_PICTURE = 40;

const frameBuffer = mkdtempSync(join(tmpdir(), 'tabiya-screen-'));
let desktop: Desktop;
let look: () => Uint32Array;
let emptyScreen: Uint32Array;

beforeAll(async () => {
  desktop = await Desktop.start('-fbdir', frameBuffer);
  look = watchScreen(frameBuffer);
  emptyScreen = look();
});

afterAll(() => {
  desktop.stop();
  rmSync(frameBuffer, { recursive: true });
});

const report = (line: string): void => void process.stdout.write(`${line}\n`);
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Starts a program as on its first launch, with no data of its own. */
function start(program: string): ChildProcess {
  const data = mkdtempSync(join(desktop.folder, 'data-'));
  const PATH = `${BIN}:${desktop.env.PATH}:/usr/games`;
  return startGroup(program, [], { ...desktop.env, PATH, XDG_DATA_HOME: data });
}

async function stop(child: ChildProcess): Promise<void> {
  stopGroup(child);
  await until('an empty screen', () => pixelsApart(look(), emptyScreen) < SAME_PICTURE);
}

/** The milliseconds until a program shows anything at all, and until it shows its final picture. */
async function timeLaunch(program: string): Promise<{ window: number; painted: number }> {
  const began = performance.now();
  const child = start(program);
  const changes = [{ at: 0, frame: emptyScreen }];
  for (let at = 0; changes.length === 1 || at - changes.at(-1)!.at < 1500; await sleep(10)) {
    const frame = look();
    at = performance.now() - began;
    if (pixelsApart(frame, changes.at(-1)!.frame) >= SAME_PICTURE) changes.push({ at, frame });
    if (at > 30_000) throw new Error(`${program} did not come to rest`);
  }
  await stop(child);
  return { window: changes[1].at, painted: changes.at(-1)!.at };
}

test('start-up', async () => {
  const [theirs, ours]: number[][] = [[], []];
  // The first launch of each only warms the disk cache.
  for (let launch = 0; launch <= LAUNCHES; launch++) {
    theirs.push((await timeLaunch('gnome-chess')).window);
    ours.push((await timeLaunch('tabiya')).painted);
  }
  const [window, painted] = [theirs, ours].map((times) => median(times.slice(1)));
  report(`GNOME Chess shows its window in ${window.toFixed(0)} ms (median of ${LAUNCHES})`);
  report(
    `Tabiya has painted its board in ${painted.toFixed(0)} ms: ${(painted / window).toFixed(2)} times that`,
  );
});

async function copyFEN(): Promise<string> {
  await desktop.xdotool('key', 'ctrl+shift+c');
  await sleep(100);
  return desktop.clipboard();
}

/** The move of a level 3 opponent, so that the game is an even one. */
async function chooseMove(fen: string): Promise<string | undefined> {
  const engine = spawn(join(BIN, 'tabiya-cli'), { stdio: ['pipe', 'pipe', 'inherit'] });
  engine.stdin.write(`uci\nsetoption name Level value 3\nposition fen ${fen}\ngo movetime 500\n`);
  try {
    for await (const line of createInterface(engine.stdout)) {
      if (line.startsWith('bestmove')) return /^bestmove ([a-h]\S+)/.exec(line)?.[1];
    }
  } finally {
    engine.stdin.end('quit\n');
  }
}

type Usage = ReturnType<typeof memory>;

const total = (usage: Usage): number => usage.reduce((sum, [, size]) => sum + size, 0);

function describePeak(samples: Usage[]): string {
  const peak = samples.reduce((a, b) => (total(b) > total(a) ? b : a));
  return `${total(peak).toFixed(0)} MB (${peak.map(([name, size]) => `${name} ${size.toFixed(0)}`).join(', ')})`;
}

/** Plays a move and returns the position after the reply, or nothing once the game is over. */
async function playMove(fen: string): Promise<string | undefined> {
  const move = await chooseMove(fen);
  if (!move) return;
  await desktop.xdotool('key', ...move, 'Return');
  const replied = async (): Promise<string | false> => {
    const now = await copyFEN();
    return now !== fen && now.includes(' w ') && now;
  };
  return until('a reply', replied, REPLY_PATIENCE).catch(() => undefined);
}

test('memory over a whole level 3 game and its review, then idle CPU', { timeout: 600_000 }, async () => {
  const app = start('tabiya');
  const pid = app.pid!;
  await until('the window', async () => (await desktop.windows(pid)).length);

  const playing: Usage[] = [];
  let shared = false;
  for (let fen = await playMove(await until('the board', copyFEN)); fen; fen = await playMove(fen)) {
    playing.push(memory(pid));
    shared ||= sharesWebKit(pid);
  }
  playing.pop(); // that reply may have ended the game, and so begun its review
  if (playing.length === 0) throw new Error('The app did not play');
  report(`Peak PSS over a game of ${playing.length + 1} moves: ${describePeak(playing)}`);

  // The finished game is reviewed in the background. The app is idle only after that.
  const reviewing: Usage[] = [];
  for (let calmSeconds = 0; calmSeconds < 5;) {
    const before = cpuSeconds(pid);
    reviewing.push(memory(pid));
    await sleep(1000);
    calmSeconds = cpuSeconds(pid) - before < 0.2 ? calmSeconds + 1 : 0;
  }
  report(`Peak PSS while it is reviewed: ${describePeak(reviewing)}`);
  if (shared) report('These figures are too low: another WebKit program was running.');

  const before = cpuSeconds(pid);
  await sleep(IDLE_SECONDS * 1000);
  const share = (100 * (cpuSeconds(pid) - before)) / IDLE_SECONDS;
  report(`Idle for ${IDLE_SECONDS} s: ${share.toFixed(2)}% of a core, and ${describePeak([memory(pid)])}`);
  await stop(app);
});
