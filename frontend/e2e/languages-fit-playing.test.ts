import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile } from './analysing';
import { inLanguages, startTour } from './language-tour';
import {
  box,
  id,
  open,
  play,
  resign,
  setUp,
  startTogether,
  switchSetting,
  tap,
  tool,
  yourTurn,
} from './playing';

const REVIEW_MILLIS = 120_000;
const ENGINE = `#!/bin/sh
while read -r line; do
  case "$line" in
    uci) printf 'id name Toy\\noption name Hash type spin default 16 min 1 max 64\\n'
      printf 'option name SyzygyPath type string default <empty>\\nuciok\\n' ;;
    isready) echo readyok ;;
    go*|quit) exit ;;
  esac
done
`;

test('every language fits a narrow window in Home, Settings and Help', async () => {
  const { app, fits, dialogFits, questionFits } = await startTour();
  await open(app, 'games');
  await fits('no games', { text: 'No games yet' });
  await open(app, 'title');
  await fits('Home');
  expect((await box(app, '.begin')).bottom).toBeLessThan(await app.run<number>('return innerHeight'));
  await app.click(id('person'));
  await app.fill(id('new-person'), 'Ann\n');
  await app.waitForGone('dialog');
  await dialogFits('the people', id('person'));
  await app.click({ text: 'Match my strength' });
  await app.click(id('options-summary'));
  await app.select(id('clock-choice'), 'custom');
  await app.click({ text: 'Odds', within: '[data-mode=computer] .options' });
  await app.fill('.custom input', 'x');
  await fits('the options');
  await dialogFits('the openings', { text: 'Choose…' }, `${id('openings')} button`);
  await open(app, 'help');
  await fits('Help');

  await open(app, 'settings');
  const engine = await scratchFile('toy', ENGINE);
  chmodSync(engine, 0o755);
  await app.click({ text: 'Add engine…' });
  await app.answerFileDialog(engine);
  await app.waitFor(id('added-engine'));
  await app.click({ text: 'Back up…' });
  await app.answerFileDialog(`${engine}.backup`);
  await fits('Settings', `${id('backup')}[data-state=done]`);
  await app.click({ text: 'Dismiss' });
  await dialogFits('the options of an engine', { text: 'Options of Toy' }, '[data-option=Hash]');
  await questionFits('erasing', { text: 'Erase my data' });
  await open(app, 'analysis');
  await app.click(`${id('engine-menu')} [aria-haspopup]`);
  await app.click({ text: 'Toy', within: '[role=menu]' });
  await fits('a crashed engine', { text: 'Use Tabiya’s engine' });
});

test('every language fits a narrow window while saving fails', async () => {
  const { app, fits } = await startTour({ home: join(await scratchFile('obstacle', ''), 'data') });
  await play(app, 'e4');
  await yourTurn(app);
  await fits('a warning', id('warning'));
  await app.nativeKeys('ctrl+q');
  await fits('quitting', 'dialog:modal');
});

test('every language fits a narrow window while playing', async () => {
  const { app, fits, dialogFits, questionFits } = await startTour();
  await fits('a first game');
  await dialogFits('the welcome', { text: 'New to chess?' });
  await switchSetting(app, 'coach', 'drawOffers');
  await app.click(tool('Moves'));
  await app.click(`${id('record')} button`);
  await fits('the drawer');
  await app.click(tool('Moves'));
  await tap(app, 'g1', 'g3');
  await fits('a refusal', `${id('status')}.refused`);
  await play(app, 'e4');
  await yourTurn(app);
  await app.click(tool('Hint'));
  await app.waitForText(id('message-detail'), 'Press Hint again');
  await fits('a hint');
  await questionFits('replacing a game', tool('New game'));
  await resign(app);
  await fits('a result');
  await app.click({ text: 'Review game' });
  await app.waitFor(`${id('review')}[data-state=done]`, REVIEW_MILLIS);
  await fits('the review of a played game');
  await app.click({ text: 'Analysis', within: id('analysis-toolbar') });
  await fits('the analysis of a played game', id('game-heading'));

  await open(app, 'play');
  await app.click(tool('Moves'));
  await setUp(app, 'r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3');
  await play(app, 'Qxe5');
  await fits('the coach', id('coach'));
  await app.click({ text: 'Play on' });

  await open(app, 'title');
  await app.click(`[data-mode=together] summary`);
  await app.select(`[data-mode=together] ${id('clock-choice')}`, '5');
  await startTogether(app);
  await play(app, 'e4 d5 exd5');
  await fits('two players');
  await app.click({ text: 'Pause' });
  await fits('a pause', { text: 'Resume' });
  await app.click(tool('Moves'));
  await fits('the drawer of two players');
  await open(app, 'title');
  await fits('Home with two games');
  await open(app, 'games');
  await fits('played games', `${id('game')} .players`);
  await inLanguages(app, ['de'], () =>
    expect.poll(() => app.texts(`${id('game')} .name`)).toEqual(['Du', 'Tabiya Stufe 3']),
  );
  await open(app, 'play');
  await resign(app);
  await fits('the result of two players');
});
