import { expect, test } from 'vitest';
import { launch } from './harness';
import {
  box,
  card,
  expectText,
  fen,
  id,
  launchTogether,
  marked,
  moves,
  orientation,
  play,
  setUp,
  square,
  START,
  startTogether,
  style,
  tap,
  tool,
  watchFor,
  yourTurn,
} from './playing';

const LIME = 'rgb(159, 213, 62)';
const YELLOW = 'rgb(249, 239, 166)';
const RED = 'rgb(238, 47, 42)';

test('pieces are refused, tapped, dragged and typed', { tags: ['chromium', 'wayland'] }, async () => {
  const app = await launch();
  expect(await app.texts(id('name'))).toEqual(['Level 3', 'You']);
  expect([await fen(app), await orientation(app)]).toEqual([START, 'white']);
  expect(await app.count('img[data-piece][src^="data:image/svg"]')).toBe(32);
  expect(
    await app.run(
      `return [...document.querySelectorAll('.coordinate')].map((sign) => sign.dataset.sign).sort().join('')`,
    ),
  ).toBe('12345678abcdefgh');
  expect(await app.count(`${id('clock')}, ${id('toast')}, dialog`)).toBe(0);
  await app.waitFor(id('welcome'));
  expect(await app.count(id('message-detail'))).toBe(0);
  await app.click({ text: 'No, thanks' });
  await expectText(app, id('message-detail'), 'New to chess? Switch to Level 1 above');
  expect(await style(app, card('white'), 'border-top-color')).toBe(LIME);
  expect(await style(app, card('black'), 'border-top-color')).not.toBe(LIME);

  await tap(app, 'e2');
  expect(await style(app, square('e2'), 'background-color')).toBe(LIME);
  expect(await marked(app, 'move')).toEqual(['e3', 'e4']);
  await tap(app, 'g1');
  expect(await marked(app, 'selected')).toEqual(['g1']);
  await tap(app, 'g1');
  expect(await marked(app, 'selected')).toEqual([]);

  for (const [attempt, to] of [
    [() => tap(app, 'e2', 'e5'), 'e5'],
    [() => app.drag(square('e2'), square('d4')), 'd4'],
  ] as const) {
    const flash = await watchFor(app, `${square(to)}.refused`);
    await attempt();
    await flash();
    await expectText(app, id('message'), 'That piece cannot move there');
    expect([await marked(app, 'selected'), await fen(app)]).toEqual([['e2'], START]);
    await app.waitForGone('[data-square].refused');
  }

  await app.run(
    `window.slid = []; addEventListener('transitionrun', ({ target }) => slid.push(target.dataset.piece))`,
  );
  await tap(app, 'e3');
  await expectText(app, id('counter'), 'Move 2');
  await expect.poll(() => app.run('return slid')).toContain('white pawn');
  await app.drag(square('g1'), square('f3'));
  await expectText(app, id('counter'), 'Move 3');
  await play(app, 'f1e2');
  await yourTurn(app);
  expect((await moves(app)).filter((_, ply) => ply % 2 === 0)).toEqual(['e3', 'Nf3', 'Be2']);

  await setUp(app, '4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1');
  await tap(app, 'e4');
  expect([await marked(app, 'move'), await marked(app, 'capture')]).toEqual([['e5'], ['d5']]);

  await app.rightDrag(square('a1'), square('c3'));
  await app.waitFor('[data-arrow=a1c3]');
  await tap(app, 'e4');
  await app.waitForGone('[data-arrow]');
});

test('special moves are played, refused with their causes, and undone', { tags: 'chromium' }, async () => {
  const app = await launchTogether();
  const position = 'r3k2r/1P1p4/8/4P3/8/8/8/R3K2R w KQkq - 0 1';
  await setUp(app, position);
  await tap(app, 'e1');
  expect(await marked(app, 'move')).toEqual([]);
  await tap(app, 'g1');
  await app.waitFor('[data-piece="white rook"][data-on=f1]');
  await play(app, 'd5');
  await tap(app, 'e5', 'd6');
  await app.waitForGone('[data-on=d5]');

  await tap(app, 'e8', 'g8');
  await expectText(app, id('message'), 'That piece cannot move there');
  await expectText(app, id('message-detail'), 'The king would cross an attacked square');
  const size = async (name: string) => parseFloat(await style(app, id(name), 'font-size'));
  expect(await size('message-detail')).toBeLessThan(await size('message'));
  await tap(app, 'e7');
  await expectText(app, id('message'), 'That would leave your king in check');
  await play(app, 'Kd7');

  await app.drag(square('b7'), square('a8'));
  await app.waitFor(id('promotion'));
  expect(
    await app.run(
      `return [...document.querySelectorAll('${id('promotion')} button')].map((b) => b.ariaLabel)`,
    ),
  ).toEqual(['Queen', 'Rook', 'Bishop', 'Knight']);
  await app.press('Escape');
  await app.waitForGone(id('promotion'));
  expect(await moves(app)).toHaveLength(4);
  await tap(app, 'b7', 'a8');
  await app.click({ text: 'Knight' });
  await expect.poll(() => moves(app)).toEqual(['O-O', 'd5', 'exd6', 'Kd7', 'bxa8=N']);
  expect(await app.attribute(`${card('white')} ${id('captured')}`, 'aria-label')).toBe(
    'Captured: rook, pawn',
  );
  await expectText(app, `${card('white')} ${id('lead')}`, '+9');

  await app.click(tool('Undo'));
  await app.waitFor('[data-piece="white pawn"][data-on=b7]');
  await app.type('b8\n');
  await app.waitFor(id('promotion'));
  await app.type('r');
  await expectText(app, id('message'), 'White played b8=R');
  for (let left = 4; left >= 0; left--) {
    await app.click(tool('Undo'));
    await expect.poll(() => moves(app)).toHaveLength(left);
  }
  expect([await fen(app), await app.count(id('captured'))]).toEqual([position, 0]);
  // Typing must work even from a button that has just been disabled.
  await play(app, 'O-O-O');
});

test('a check is shown, earlier positions can be seen, and the board turns', async () => {
  const app = await launchTogether();
  const toast = await watchFor(app, `${id('status')} ${id('check')}`);
  await play(app, 'e4 d5 Bb5');
  expect(await toast()).toBe('Check!');
  expect([await marked(app, 'check'), await marked(app, 'last')]).toEqual([['e8'], ['b5', 'f1']]);
  expect(await style(app, square('b5'), 'background-color')).toBe(YELLOW);
  expect(await style(app, `${square('e8')} .glow`, 'background-image')).toContain(RED);
  await app.waitForText(id('opening'), /Scandinavian Defen[cs]e B01/);
  const present = await fen(app);

  await app.click({ text: 'e4', within: id('moves') });
  await expect.poll(() => marked(app, 'last')).toEqual(['e2', 'e4']);
  await app.press('ArrowLeft');
  await expect.poll(() => fen(app)).toBe(START);
  await app.press('ArrowRight', 'ArrowRight');
  await expect.poll(() => marked(app, 'last')).toEqual(['d5', 'd7']);
  await tap(app, 'a4');
  expect([await fen(app), await moves(app)]).toEqual([present, ['e4', 'd5', 'Bb5+']]);

  await app.type('xyz\n');
  await expectText(app, id('message'), 'That is not a move');
  await expectText(app, id('move-box'), 'xyz');
  await play(app, 'c6');

  const isTurned = async (selector: string) => {
    await app.settle();
    return (await style(app, selector, 'transform')).startsWith('matrix(-1');
  };
  expect(await app.attribute(tool('Face-to-face'), 'aria-pressed')).toBe('false');
  await app.click(tool('Face-to-face'));
  await expect.poll(() => isTurned('[data-on=e8]')).toBe(true);
  expect([
    await isTurned('[data-on=e1]'),
    await isTurned(card('black')),
    await isTurned(card('white')),
  ]).toEqual([false, true, false]);
  await setUp(app, '7k/8/8/8/8/8/p7/7K b - - 0 1');
  await tap(app, 'a2', 'a1');
  await app.waitFor(id('promotion'));
  expect([await isTurned(`${id('promotion')} img`), await isTurned(id('status'))]).toEqual([true, true]);
  await app.click({ text: 'Queen' });
  await expect.poll(() => moves(app)).toEqual(['a1=Q+']);

  await app.click(tool('Flip'));
  expect(await orientation(app)).toBe('black');
  expect((await box(app, square('h1'))).top).toBe((await box(app, id('board'))).top);
  await app.relaunch();
  expect(await app.attribute(tool('Face-to-face'), 'aria-pressed')).toBe('true');
});

test('the layout fits windows from narrow to huge, and takes touch', async () => {
  const app = await launch();
  // The display has no touch screen, so the page is told of one.
  await app.run(
    `const real = matchMedia; window.matchMedia = (query) => real(query.replace('pointer: coarse', 'min-width: 0'))`,
  );
  await startTogether(app);
  expect(await app.attribute(tool('Face-to-face'), 'aria-pressed')).toBe('true');
  for (const [width, height, least] of [
    [1900, 1150, 1000],
    [1200, 800, 680],
    [900, 600, 440],
    [720, 1100, 620],
    [400, 700, 376],
  ]) {
    await app.resize(width, height);
    const parts = await Promise.all(
      [card('black'), id('status'), card('white'), id('board'), id('tools')].map((part) => box(app, part)),
    );
    const [top, status, bottom, board, tools] = parts;
    expect(board.width).toBeGreaterThanOrEqual(least);
    expect(board.height).toBe(board.width);
    expect([top.bottom <= status.top, status.bottom <= bottom.top, board.bottom <= tools.top]).toEqual([
      true,
      true,
      true,
    ]);
    const page = await box(app, 'body');
    expect(
      parts.filter((part) => part.left < 0 || part.right > page.width || part.bottom > page.height),
    ).toEqual([]);
  }

  // The driver has no finger, so these are the events that one sends.
  const touch = async (type: string, at: string) => {
    const { x, y } = await app.point(square(at));
    const init = {
      bubbles: true,
      pointerType: 'touch',
      pointerId: 1,
      isPrimary: true,
      clientX: x,
      clientY: y,
    };
    await app.run(
      `document.querySelector('${square(at)}').dispatchEvent(new PointerEvent(...arguments))`,
      type,
      init,
    );
  };
  await touch('pointerdown', 'e2');
  await touch('pointermove', 'e3');
  await touch('pointerup', 'e4');
  await expectText(app, id('message'), 'White played e4');
  await app.type('e5\n');
  await expectText(app, id('message'), 'Black played e5');

  expect(await app.count({ text: 'Copy PGN' })).toBe(0);
  await app.click(tool('Moves'));
  const small = await box(app, id('board'));
  for (const color of ['white', 'black']) {
    expect((await box(app, card(color))).left).toBeGreaterThanOrEqual(small.right);
  }
  await app.click({ text: 'Copy PGN' });
  await expect.poll(() => app.clipboard()).toContain('1. e4 e5');
  expect((await box(app, '.toasts')).top).toBeGreaterThan(small.bottom);
  await app.click(tool('Moves'));
  await app.type('Qh5\nKe7\nQxe5\n');
  await app.waitFor(id('result'));
  expect((await box(app, id('result'))).top).toBeGreaterThanOrEqual((await box(app, id('board'))).bottom);
  expect(await app.axe()).toEqual([]);
});
