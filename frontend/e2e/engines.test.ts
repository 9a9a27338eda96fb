import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible, scratchFile } from './analysing';
import { type App, launch } from './harness';
import { isRunning } from './harness/processes';
import { id, open } from './playing';

/** An engine for the start position, which crashes on any other and ignores the end of its input. */
const SCRIPT = `#!/bin/sh
echo $$ > pid
while read -r line; do
  printf '%s\\n' "$line" >> heard
  case "$line" in
    uci) echo 'id name <i>Toy</i>
option name Hash type spin default 16 min 1 max 64
option name Book type check default false
option name Style type combo default Calm var Calm var Wild
option name SyzygyPath type string default <empty>
option name Clear Hash type button
uciok' ;;
    isready) echo readyok ;;
    position*' b '*) exit 7 ;;
    go*) echo 'info depth 4 score cp 42 pv e2e4 e7e5 a1a8' ;;
    stop) echo 'bestmove e2e4' ;;
    quit) exit ;;
  esac
done
exec sleep 600
`;

async function toyEngine() {
  const path = await scratchFile('stockfish-toy', SCRIPT);
  chmodSync(path, 0o755);
  const folder = dirname(path);
  return {
    path,
    folder,
    hasRun: () => existsSync(`${folder}/pid`),
    heard: () => readFileSync(`${folder}/heard`, 'utf8'),
    runs: () => isRunning(Number(readFileSync(`${folder}/pid`, 'utf8'))),
  };
}

async function chooseEngine(app: App, name: string) {
  await app.click(`${id('engine-menu')} [aria-haspopup]`);
  await app.click({ text: name, within: '[role=menu]' });
}

test('an engine is added, given options and removed in Settings', async () => {
  const [app, toy] = [await launch(), await toyEngine()];
  await open(app, 'settings');
  await app.click({ text: 'Add engine…' });
  await app.answerFileDialog(toy.path);
  await app.click({ text: 'Options of <i>Toy</i>' });
  await app.fill('[data-option=Hash] input', '65');
  await app.fill('[data-option=SyzygyPath] input', '/my tables');
  await app.select('[data-option=Style] select', 'Wild');
  await app.click('[data-option=Book] input');
  await app.click({ text: 'Save' });
  await app.waitForText('dialog [role=alert]', 'Hash takes a whole number from 1 to 64.');
  await expectAccessible(app);
  await app.fill('[data-option=Hash] input', '64');
  await app.click({ text: 'Clear Hash' });
  await app.waitForText('dialog', '“Clear Hash” was sent');
  for (const option of [
    'Hash value 64',
    'Book value true',
    'Style value Wild',
    'SyzygyPath value /my tables',
  ])
    expect(toy.heard()).toContain(`setoption name ${option}\n`);
  await app.click({ text: 'Save' });
  await app.waitForGone('dialog');
  await expectAccessible(app);

  await app.click({ text: 'Remove <i>Toy</i>' });
  await app.click(id('confirm'));
  await app.waitForGone(id('added-engine'));
});

test('an installed engine runs once it is chosen, may crash, and ends with the app', async () => {
  const toy = await toyEngine();
  const app = await launch({ env: { PATH: `${toy.folder}:${process.env.PATH}` } });
  await open(app, 'analysis');
  await app.waitFor(`${id('engine-menu')} [aria-haspopup]`);
  expect(toy.hasRun()).toBe(false);
  await chooseEngine(app, 'stockfish-toy');
  await app.waitForText(id('engine'), 'gave an illegal move');
  expect(await app.text(`${id('engine-line')} .truncate`)).toBe('1. e4 e5');
  await open(app, 'settings');
  await expect.poll(toy.runs).toBe(false);

  await open(app, 'analysis');
  await app.click(id('engine-line'));
  await app.waitForText(id('engine'), '<i>Toy</i> crashed (exit status 7).');
  await expectAccessible(app);
  await app.click({ text: 'Use Tabiya’s engine' });
  await expect.poll(() => app.count(id('engine-line'))).toBe(3);

  await app.click({ text: 'First move' });
  await chooseEngine(app, '<i>Toy</i>');
  await app.waitForText(id('engine-line'), '+0.4');
  await app.kill();
  await expect.poll(toy.runs).toBe(false);
});
