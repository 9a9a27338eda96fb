import { test } from 'vitest';
import { gunzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { launch } from './harness';
import { launchWithGames, openGame } from './analysing';
import { id, open, play, setUp, tap, tool, yourTurn } from './playing';
const shots = async (app, name) => {
  await app.resize(1200, 800); await app.run(`document.documentElement.dataset.theme = 'light'`);
  await app.screenshot(`/tmp/shots/${name}-w.png`);
  await app.resize(400, 700); await app.run(`document.documentElement.dataset.theme = 'dark'`);
  await app.screenshot(`/tmp/shots/${name}-n.png`);
  await app.resize(1200, 800);
};
test('play', async () => {
  const app = await launch();
  await app.click({ text: 'Coach' });
  await shots(app, 'a0');
  await setUp(app, 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3');
  await app.type('!'); await app.waitForText(id('message'), 'mate'); await shots(app, 'a1');
  await app.type('?'); await app.waitFor(id('message-detail')); await app.type('??'); await shots(app, 'a2');
  await tap(app, 'd8', 'd5'); await shots(app, 'a3');
  await play(app, 'Nf6'); await app.waitFor(id('coach')); await shots(app, 'a4');
  await open(app, 'title'); await app.click(id('person')); await app.fill(id('new-person'), 'Ana'); await app.click({ text: 'Add' });
  await shots(app, 'a5'); await app.click(id('person')); await shots(app, 'a6'); await app.press('Escape');
  await app.click({ text: 'Play together' }); await play(app, 'f3 e5 g4 Qh4'); await shots(app, 'a7');
}, 200000);
test('review', async () => {
  const pgn = gunzipSync(readFileSync('/work/shared/data/clock-games.pgn.gz')).toString().split(/(?=\[Event )/)[3];
  const app = await launchWithGames(pgn); await openGame(app);
  await app.click({ text: 'Review', within: id('analysis-toolbar') });
  await app.waitFor(`${id('review')}[data-state=done]`, 150000); await app.press('Home');
  await shots(app, 'b0'); await app.click({ text: 'First mistake' }); await shots(app, 'b1');
  await app.click({ text: 'Analysis', within: id('analysis-toolbar') }); await app.type('?'); await app.waitFor(id('purpose')); await shots(app, 'b2');
  await app.setClipboard('8/8/8/4k3/8/8/8/R3K3 w - - 0 1'); await app.press('Control+v'); await app.waitFor(id('exact')); await shots(app, 'b3');
}, 250000);
