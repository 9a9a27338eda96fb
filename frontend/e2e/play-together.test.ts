import { expect, test } from 'vitest';
import { launch } from './harness';
import {
  box,
  card,
  expectText,
  fen,
  id,
  launchTogether,
  moves,
  open,
  orientation,
  play,
  resign,
  setUp,
  START,
  switchSetting,
  tap,
  tool,
} from './playing';

const inTogether = (text: string) => ({ text, within: '[data-mode=together]' });

test('two players reach every ending, and the result panel keeps the series', async () => {
  const app = await launchTogether();
  expect(await orientation(app)).toBe('white');
  expect(await app.texts(`${id('tools')} button`)).toEqual([
    'Undo',
    'New game',
    'Resign',
    'Face-to-face',
    'Flip',
  ]);

  await play(app, 'f3 e5 g4 Qh4');
  await app.waitForText(id('result'), /^Black wins Checkmate Series today White 0 Drawn 0 Black 1/);
  await app.waitFor({ text: 'Trophy' });
  expect((await box(app, id('result'))).left).toBeGreaterThanOrEqual((await box(app, id('board'))).right);
  expect(await app.attribute(tool('Undo'), 'disabled')).not.toBeNull();
  await app.press('Control+z');
  await app.click({ text: 'Share result' });
  await expect.poll(() => app.clipboard()).toMatch(/^[^[]+\[Event [^]*2\. g4 Qh4# 0-1/);
  expect(await moves(app)).toHaveLength(4);

  await app.click({ text: 'Play again' });
  await expect.poll(() => fen(app)).toBe(START);
  await play(app, 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
  await app.waitForText(id('result'), /^Draw Threefold repetition Series today White 0 Drawn 1 Black 1/);
  await app.waitFor({ text: 'Handshake' });

  for (const [position, move, reason] of [
    ['7k/8/8/6Q1/8/8/8/K7 w - - 0 1', 'Qg6', 'Stalemate — no legal moves'],
    ['7k/8/8/8/8/8/1r6/KB6 w - - 0 1', 'Kxb2', 'Insufficient material'],
    ['7k/8/8/8/8/8/8/KR6 w - - 99 80', 'Rb2', 'Fifty-move rule'],
  ]) {
    await setUp(app, position);
    await play(app, move);
    await expectText(app, id('reason'), reason);
  }

  await app.click({ text: 'Play again' });
  await expect.poll(() => fen(app)).toBe('7k/8/8/8/8/8/8/KR6 w - - 99 80');
  await app.click(tool('New game'));
  await expect.poll(() => fen(app)).toBe(START);
  await play(app, 'e4');
  await resign(app);
  await app.waitForText(id('result'), /^White wins Resigned/);
  await app.click({ text: 'Title' });
  await app.waitFor('[data-route=title]');

  await switchSetting(app, 'drawOffers');
  await app.click({ text: 'Play again' });
  await expect.poll(() => fen(app)).toBe(START);
  await play(app, 'e4 e5');
  await app.click(tool('Draw'));
  await app.click({ text: 'We agree' });
  await expectText(app, id('reason'), 'Draw agreed');
  await app.click({ text: 'Review game' });
  await app.waitFor('[data-route=analysis]');
});

test('clocks run, pause, survive a restart and an undo, and end the game', async () => {
  const app = await launch();
  const clock = (color: string) => app.text(`${card(color)} ${id('clock')}`);
  await open(app, 'title');
  await app.click(inTogether('More options'));
  await app.select(`[data-mode=together] ${id('clock-choice')}`, '15 + 10 Rapid');
  await app.click({ text: 'Play together' });
  await expect.poll(() => app.texts(id('clock'))).toEqual(['15:00', '15:00']);
  expect(await app.count({ text: 'Pause' })).toBe(0);

  await play(app, 'e4 e5');
  const running = await clock('white');
  await expect.poll(() => clock('white')).not.toBe(running);
  await app.click({ text: 'Pause' });
  await app.waitFor(id('paused'));
  await app.type('Nf3\n');
  await expectText(app, id('message'), 'The game is paused');
  const blackBefore = await clock('black');
  await app.click({ text: 'Resume' });
  await app.waitForGone(id('paused'));
  await play(app, 'Nf3 Nc6');
  await app.press('Control+z', 'Control+z');
  await expect.poll(() => moves(app)).toHaveLength(2);
  expect(await clock('black')).toBe(blackBefore);

  await open(app, 'help');
  await open(app, 'play');
  await app.click({ text: 'Resume' });
  await app.waitForGone(id('paused'));
  await app.kill();
  await app.relaunch();
  await app.waitFor(id('paused'));
  await app.press('Control+c');
  await expect.poll(() => app.clipboard()).toMatch(/\[TimeControl "900\+10"\][^]*%clk\s0:1\d:\d\d/);

  await open(app, 'title');
  await app.click(inTogether('More options'));
  await app.select(`[data-mode=together] ${id('clock-choice')}`, 'custom');
  await app.fill('[inputmode=decimal]', '0');
  await app.waitForText('[role=alert]', 'from 0.1 to 180 minutes');
  expect(await app.attribute({ text: 'Play together' }, 'disabled')).not.toBeNull();
  await app.fill('[inputmode=decimal]', '0.1');
  await app.fill('[inputmode=numeric]', '0');
  await app.click({ text: 'Play together' });
  await app.click(id('confirm'));
  await expect.poll(() => app.texts(id('clock'))).toEqual(['0:06.0', '0:06.0']);
  await play(app, 'e4 e5');
  await app.waitForText(id('result'), /^Black wins Out of time/);
  expect(await clock('white')).toBe('0:00.0');
});

test('Chess960 shuffles the back rank, and the king castles onto its rook', async () => {
  const app = await launch();
  await open(app, 'title');
  await app.click(inTogether('More options'));
  await app.click('[data-mode=together] [role=switch]');
  await app.click({ text: 'Play together' });
  await app.waitForText(id('opening'), 'Chess960');
  expect(await fen(app)).toMatch(/^\w{8}\/p{8}\/8\/8\/8\/8\/P{8}\/\w{8} w [A-H]{2}[a-h]{2} /);

  await setUp(app, 'rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1');
  await tap(app, 'b1', 'a1');
  await expect.poll(() => moves(app)).toEqual(['O-O-O']);
  expect(await fen(app)).toContain('/2KR3R b');
});
