// What Orca says. The keys are real ones, since Orca hears no others.
import { expect, test } from 'vitest';
import { importPuzzles, launchWithGames, startPuzzles } from '../analysing';
import { type App, launch } from '../harness';
import type { OrcaDesktop } from '../harness/orca';
import { id, open, square, tabTo } from '../playing';

const ORCA = { tags: 'orca' };

let utterancesHeard = 0;

/** Someone who presses keys and listens. */
function listener(app: App) {
  const orca = app.desktop as OrcaDesktop;

  /** Waits for words that come after those last heard. */
  async function hear(words: string | RegExp) {
    await expect.poll(() => orca.spoken().slice(utterancesHeard).join(' ')).toMatch(words);
    utterancesHeard = orca.spoken().length;
  }

  async function press(keys: string, words: string | RegExp) {
    await app.nativeKeys(...keys.split(' '));
    await hear(words);
  }

  const enter = (move: string, words: string | RegExp) => press([...move, 'Return'].join(' '), words);

  async function reach(selector: string, words: string) {
    await tabTo(app, selector, () => app.nativeKeys('Tab').then(() => app.settle()));
    await hear(words);
  }

  return { hear, press, enter, reach };
}

test('a whole game is played on the board and in the move box', ORCA, async () => {
  const app = await launch();
  const { press, enter, reach } = listener(app);
  await press('ctrl+1', 'Home.');
  await reach('[data-mode=together] h2 button', 'Play together');
  await press('Return', 'Play.');

  await reach(square('e2'), 'e2, white pawn');
  await press('Return', 'White pawn on e2 selected');
  await press('Up Up Up', 'e5, empty');
  await press('Return', 'That piece cannot move there');
  await press('Down', 'e4, empty');
  await press('Return', 'White pawn from e2 to e4');

  await reach(id('move-box'), 'Type a move entry');
  await enter('f5', 'Black pawn from f7 to f5');
  await enter('exf5', 'White pawn from e4 takes pawn on f5');
  await enter('g5', 'Black pawn from g7 to g5');
  await enter('Qh5', /White queen from d1 to h5.*White wins\. Checkmate\./);
});

test("the computer's reply, a notice, a question and a promotion are spoken", ORCA, async () => {
  const app = await launch();
  const { press, reach } = listener(app);
  await reach(square('e2'), 'e2, white pawn');
  await press('Return Up', 'e3, empty, can move here');
  await press('Return', /White pawn from e2 to e3.*Black \w+ from \w\d to \w\d/);
  await press('ctrl+c', 'PGN copied');

  await app.setClipboard('7k/4P3/8/8/8/4K3/8/8 w - - 0 1');
  await press('ctrl+v', /dialog.*A game is in progress.*Cancel push button/);
  await press('Tab', 'push button');
  await app.nativeKeys('Return');
  await app.waitFor(`${square('e3')}[aria-label*=king]:focus`);
  await press('Up Up Up Up', 'e7, white pawn');
  await press('Return Up Return', /Promote.*Queen push button/);
  await press('Down', 'Rook push button');
  await press('Return', /White pawn from e7 to e8.*rook.*check/);
});

test('a puzzle is set, failed and solved', ORCA, async () => {
  // The harness types into a file dialog faster than Orca lets keys through.
  const app = await launch({ env: { NO_AT_BRIDGE: '1' } });
  await importPuzzles(app);
  await app.relaunch({ env: { NO_AT_BRIDGE: '0' } });
  await open(app, 'practice');
  await app.click({ text: 'Options' });
  await startPuzzles(app);
  const { hear, press, enter, reach } = listener(app);
  await hear(/White to move\. Black has just played .*Ra2\. Find/);
  const rook = (await app.count('[data-piece="white rook"][data-on=e1]')) ? 'e' : 'd';
  await reach(id('move-box'), 'Type a move entry');
  await enter('Kh3', 'That piece cannot move there');
  await enter('Kf1', 'Kf1 is not it');
  await enter(`R${rook}8`, new RegExp(`Next push button.*R${rook}8# is right.*Your rating`));
  await press('Return', /White to move\. Black has just played/);
});

test('the list of games is read row by row', ORCA, async () => {
  const app = await launchWithGames('[White "Amber"]\n\n1. e4 c5 1-0\n\n[White "Birch"]\n\n1. d4 d5 0-1\n');
  const { press, reach } = listener(app);
  await reach('[role=grid]', 'Birch');
  await press('Down', /Amber.*White won.*Sicilian/);
});
