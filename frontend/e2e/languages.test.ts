import { expect, test } from 'vitest';
import { expectAccessible, launchWithGames, listed, openGame, TREE } from './analysing';
import { launch } from './harness';
import { id, moves, open, play } from './playing';

const REVIEW_MILLIS = 60_000;
const LANGUAGE = '[data-setting=language]';

test("the app starts in the system's language, whose letters are typed and shown, and PGN stays English", async () => {
  const app = await launch({ env: { LANGUAGE: 'it:fr_CA' } });
  await app.waitForText('[data-screen=play]', 'Jouer');
  expect(await app.attribute('html', 'lang')).toBe('fr');
  await open(app, 'title');
  await app.click('.start');
  await app.waitFor('[data-route=play]');
  await play(app, 'e4 e5 Re2 Cf6');
  expect(await moves(app)).toEqual(['e4', 'e5', 'Re2', 'Cf6']);
  await app.nativeKeys('ctrl+c');
  await expect.poll(() => app.clipboard()).toContain('2. Ke2 Nf6');

  await open(app, 'settings');
  await app.click('[data-setting=figurines] input');
  await app.select(LANGUAGE, 'Русский');
  await app.waitForText('h1', 'Настройки');
  await expectAccessible(app);
  await app.relaunch();
  await app.waitForText('[data-screen=play]', 'Игра');
  expect(await moves(app)).toEqual(['e4', 'e5', '♚e2', '♞f6']);

  await open(app, 'settings');
  await app.select(LANGUAGE, '');
  await app.waitForText('[data-screen=play]', 'Jouer');
});

test('a stored review is told in a language that is chosen afterwards', async () => {
  const app = await launchWithGames('[Date "2026.03.09"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1');
  await openGame(app);
  await app.click({ text: 'Review', within: id('analysis-toolbar') });
  await app.waitFor(`${id('review')}[data-state=done]`, REVIEW_MILLIS);
  await app.click(`${id('graph')} [data-ply="5"]`);
  await app.waitForText(id('sentence'), 'queen');

  await open(app, 'settings');
  await app.select(LANGUAGE, 'Deutsch');
  await app.waitFor('html[lang=de]');
  await open(app, 'analysis');
  await app.click({ text: 'Auswertung', within: id('analysis-toolbar') });
  await app.waitForText(id('sentence'), 'Dame');
  await app.waitForText(id('verdict'), /\d,\d/);
  await app.waitForText(`${TREE} [aria-current]`, 'Dxe5+');
  await listed(app).toHaveLength(6);
  await open(app, 'games');
  await app.waitForText(id('game'), /9\. März 2026/);
});
