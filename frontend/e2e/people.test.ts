import { expect, test } from 'vitest';
import { expectAccessible, listed } from './analysing';
import { type App, launch } from './harness';
import { card, expectText, fen, id, moves, open, play, resign, START, yourTurn } from './playing';

async function openPeople(app: App) {
  await open(app, 'title');
  await app.click(id('person'));
}

test('each person has their own game and record, and a game for two credits both', async () => {
  const app = await launch();
  await play(app, 'e4');
  await yourTurn(app);
  const first = await moves(app);

  await openPeople(app);
  await expectAccessible(app);
  await app.fill(id('new-person'), 'Ana');
  await app.doubleClick({ text: 'Add' });
  await app.waitForText(id('person'), 'Ana');
  await open(app, 'play');
  expect(await fen(app)).toBe(START);
  await play(app, 'd4');
  await resign(app);
  await app.waitForText(id('record'), '0 won · 1 lost');

  await app.relaunch();
  await openPeople(app);
  await app.click({ text: 'Rename You' });
  await app.type('Ben\n');
  await app.click({ text: 'Ben', within: id('people') });
  await open(app, 'play');
  await expect.poll(() => moves(app)).toEqual(first);
  await expectText(app, `${card('white')} ${id('name')}`, 'Ben');

  await open(app, 'title');
  await app.select('[data-seat=black]', 'Ana');
  await app.click({ text: 'Play together' });
  await play(app, 'f3 e5 g4 Qh4');
  await app.waitForText(id('result'), /^Ana wins/);
  await app.click({ text: 'Play again, colours swapped' });
  await expectText(app, `${card('white')} ${id('name')}`, 'Ana');

  await openPeople(app);
  await app.click({ text: 'Remove Ana' });
  await app.click(id('confirm'));
  await expect.poll(() => app.count(`${id('people')} li`)).toBe(1);
  await app.press('Escape');
  await open(app, 'games');
  await expect
    .poll(async () => (await app.texts(id('game'))).filter((row) => row.includes('Ana')))
    .toHaveLength(2);
});

test('the game in progress opens on the analysis board, and goes on afterwards', async () => {
  const app = await launch();
  await play(app, 'e4');
  await yourTurn(app);
  const played = await moves(app);
  await app.click({ text: 'Analyse' });
  await listed(app).toEqual(played);
  await app.type('h4\n');
  await app.click({ text: 'Back to Play' });
  await expect.poll(() => moves(app)).toEqual(played);
  await resign(app);
  await app.waitForText(id('record'), '0 won · 1 lost');
  await open(app, 'games');
  await expect.poll(() => app.count(id('game'))).toBe(1);
});
