import { expect, test } from 'vitest';
import { type App, launch, until } from './harness';
import {
  card,
  clickWhileThinking,
  expectText,
  fen,
  id,
  moves,
  open,
  OPPONENT,
  orientation,
  play,
  resign,
  setUp,
  SIDE,
  START,
  switchSetting,
  tool,
  watchFor,
  yourTurn,
} from './playing';

const opponent = (app: App, color: string) => app.text(`${card(color)} ${id('name')}`);

/** Runs in the page: marches the king up the board where it can, and otherwise makes any other move. */
async function playBadly() {
  const cells = (selector: string) => [...document.querySelectorAll<HTMLElement>(`[data-square]${selector}`)];
  const rank = (cell: HTMLElement) => Number(cell.dataset.square![1]);
  const [king] = cells('[aria-label*="white king"]');
  const [openers, others] = [
    cells('.grabbable[data-square=f2]'),
    cells('.grabbable').filter((cell) => cell !== king),
  ];
  const attempts = [
    ...[...openers, king, ...others].map((piece) => ({ piece, onwards: true })),
    ...[...others, king].map((piece) => ({ piece, onwards: false })),
  ];
  for (const { piece, onwards } of attempts) {
    piece.click();
    await new Promise((resolve) => setTimeout(resolve));
    const target = cells(':is(.move, .capture)').find(
      (cell) => !onwards || (rank(cell) > rank(piece) && rank(cell) < 8),
    );
    (target ?? piece).click();
    if (target) return;
  }
}

test('a whole game against the computer ends in checkmate, and is counted once', async () => {
  const app = await launch();
  for (let plies = 2; !(await app.count(id('result'))); plies += 2) {
    await app.run(playBadly);
    await expect.poll(async () => (await moves(app)).length).toBe(plies);
  }
  await app.waitForText(id('result'), /^Level 3 wins Checkmate Series today Won 0 Drawn 0 Lost 1/);
  await app.waitForText(id('record'), '0 won · 1 lost · 0 drawn');
  await app.waitForText(id('result'), /Your rating: about \d{3}, still settling Match my strength/);
  await app.relaunch();
  await app.press('Control+n');
  await expect.poll(() => app.texts(`${id('record')} td.current`)).toEqual(['0', '1', '0']);
  expect(await app.count(id('message-detail'))).toBe(0);
});

test('undo cancels a search, takes back a move with its reply, and stops at the first move as Black', async () => {
  const app = await launch();
  await app.select(OPPONENT, 'Level 6');
  await expect.poll(() => opponent(app, 'black')).toBe('Level 6');
  await clickWhileThinking(app, `${id('tools')} button:first-child`);
  await app.type('e4\n');
  await app.waitForText(id('announcements'), 'Move taken back');
  expect(await fen(app)).toBe(START);

  await play(app, 'd4');
  await yourTurn(app);
  expect(await moves(app)).toEqual(['d4', expect.any(String)]);
  await app.press('Control+z');
  await expect.poll(() => fen(app)).toBe(START);

  await open(app, 'title');
  await app.click({ text: '2' });
  await app.click({ text: 'Black' });
  await app.click({ text: 'Start game' });
  await expect.poll(() => moves(app)).toHaveLength(1);
  expect([await opponent(app, 'white'), await orientation(app)]).toEqual(['Level 2', 'black']);
  await play(app, 'Nf6');
  await yourTurn(app);
  await app.click(tool('Undo'));
  await expect.poll(() => moves(app)).toHaveLength(1);
  expect(await app.attribute(tool('Undo'), 'disabled')).not.toBeNull();

  await app.select(SIDE, 'Random');
  const sides = new Set();
  await until('both sides to have been drawn', async () => {
    await app.click(tool('New game'));
    return sides.add(await orientation(app)).size === 2;
  });
});

test('replacing a game asks first, resigning takes two presses, and a set-up game does not count', async () => {
  const app = await launch();
  await play(app, 'e4');
  await yourTurn(app);
  for (const replace of [
    () => app.click(tool('New game')),
    () => app.select(OPPONENT, 'Level 5'),
    () => app.select(SIDE, 'Black'),
  ]) {
    await replace();
    await app.waitForText('dialog', 'Start a new game?');
    await app.click({ text: 'Cancel' });
    await app.waitForGone('dialog');
  }
  expect([await opponent(app, 'black'), await app.text(id('counter'))]).toEqual(['Level 3', 'Move 2']);

  const asked = await watchFor(app, '.resign.armed');
  await app.click(tool('Resign'));
  expect((await asked()).trim()).toBe('Really resign?');
  await app.waitFor(tool('Resign'));
  expect(await app.count(id('result'))).toBe(0);
  await resign(app);
  await app.waitForText(id('result'), /^Level 3 wins Resigned Series today Won 0 Drawn 0 Lost 1/);

  await setUp(app, '4k3/8/8/8/8/8/q7/4K3 b - - 0 1');
  expect([await opponent(app, 'black'), await orientation(app)]).toEqual(['You', 'black']);
  await resign(app);
  await app.waitForText(
    id('result'),
    /^Draw Resigned White could never give checkmate.* set-up position does not count/,
  );
  await app.waitForText(id('record'), '0 won · 1 lost · 0 drawn');
});

test('after three wins in a row, one press starts a game at the next level', async () => {
  const app = await launch();
  // Winning three games would take minutes. Go's tests count the run, and here the page is told of it.
  await app.run(`return go.main.App.Launch().then(({ snapshot }) => {
    snapshot.revision += 0.5;
    snapshot.game.outcome = { winner: 'white', reason: 'checkmate', counted: true, suggestion: { level: 4, rating: 0 } };
    runtime.EventsEmit('snapshot', snapshot);
  })`);
  await expectText(app, id('suggestion'), 'Three wins in a row! Try Level 4');
  await app.click({ text: 'Try Level 4' });
  await expect.poll(() => opponent(app, 'black')).toBe('Level 4');
  expect([await app.count(id('result')), await fen(app)]).toEqual([0, START]);
});

test('a premove is played as soon as the computer has replied', async () => {
  const app = await launch();
  await switchSetting(app, 'premoves');
  await app.select(OPPONENT, 'Level 6');
  await expect.poll(() => opponent(app, 'black')).toBe('Level 6');
  const mark = await watchFor(app, '[data-square=f3].premove');
  await clickWhileThinking(app, '[data-square=g1]', '[data-square=f3]');
  await app.type('d4\n');
  await mark();
  await expect.poll(async () => (await moves(app))[2]).toBe('Nf3');
});

test('the human-like opponent has its own record and leads to Match my strength', async () => {
  const app = await launch();
  await open(app, 'title');
  await app.click({ text: 'Human-like opponent' });
  await app.waitForText(
    '[data-mode=computer]',
    /approximate.*Lichess rapid ratings.*below 800 they are extrapolated/,
  );
  const ratings = await app.run<string[]>(
    `return [...document.querySelector('[aria-label=Rating]').options].map((o) => o.value)`,
  );
  expect([ratings[0], ratings.at(-1)]).toEqual(['200', '2400']);
  await app.select('[aria-label=Rating]', '600');
  await app.click({ text: 'Start game' });
  await expect.poll(() => opponent(app, 'black')).toBe('Human-like 600');
  await play(app, 'e4');
  await yourTurn(app);
  expect(await app.texts(id('warning'))).toEqual([]);
  await resign(app);
  await app.waitForText(id('record'), 'Human-like 600 0 won · 1 lost · 0 drawn');
  await app.click({ text: 'Match my strength', within: id('result') });
  await expect.poll(() => opponent(app, 'black')).toBe('Human-like 300');
  await resign(app);
  await expectText(app, id('next-match'), 'Next opponent: Human-like 200');
  await app.click({ text: 'Play again' });
  await expect.poll(() => opponent(app, 'black')).toBe('Human-like 200');

  await open(app, 'title');
  await app.waitForText(id('about-match'), /about 2\d0 after 2 games/);
  await app.select('[aria-label=Rating]', '600');
  await expectText(app, id('rating-record'), '0 won · 1 lost · 0 drawn');
  await app.click({ text: '3' });
  await app.waitForText(id('about-level'), /^Level 3 is already strong.* Try Level 1/);
  await app.click({ text: '2' });
  await expectText(app, id('level-record'), '0 won · 0 lost · 0 drawn');
  await app.waitForText(id('about-level'), /^Level 2 .* rated about \d+\.$/);
});
