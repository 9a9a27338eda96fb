import { expect, test } from 'vitest';
import { arrows, current, expectAccessible, launchAnalysis, listed } from './analysing';
import { launch } from './harness';
import { expectText, fen, id, marked, moves, play, setUp, tap, tool, yourTurn } from './playing';

const BEFORE_QXE5 = 'r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3';
const SCHOLARS_THREAT = 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3';
const COACH = id('coach');

test('the coach stops the game at a blunder, which is taken back or played on', async () => {
  const app = await launch();
  await app.click({ text: 'Coach' });
  await setUp(app, BEFORE_QXE5);
  await tap(app, 'g1', 'g3');
  await app.waitForText(id('message-detail'), 'A knight jumps');
  await arrows(app).toEqual(['g1e2', 'g1f3', 'g1h3']);

  await play(app, 'Qxe5');
  await app.waitForText(COACH, /3\. Qxe5\+ is a blunder.*queen/);
  await arrows(app).toContain('c6e5');
  await expectAccessible(app);
  await app.click({ text: 'Show me' });
  await app.waitForText(`${id('shown-line')} [aria-current]`, 'Nxe5');
  await app.doubleClick({ text: 'Take it back' });
  await expect.poll(() => fen(app)).toBe(BEFORE_QXE5);

  await play(app, 'Qxe5');
  await app.waitFor(COACH);
  await app.relaunch();
  await app.click({ text: 'Play on' });
  await yourTurn(app);
  expect(await moves(app)).toHaveLength(2);

  await setUp(app, SCHOLARS_THREAT);
  await app.click({ text: 'What is the threat?' });
  await app.waitForText(id('message'), 'mate');
  await arrows(app).toContain('h5f7');
});

test('a hint is the idea, then the piece, then the move, and has a key', async () => {
  const app = await launch();
  await setUp(app, '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1');
  await app.click(tool('Hint'));
  await expectText(app, id('message'), 'Look for a checkmate on the back rank.');
  expect(await marked(app, 'hint')).toEqual([]);
  await app.type('?');
  await expectText(app, id('message'), 'Hint: move the rook on a1');
  expect([await marked(app, 'hint'), await app.count('[data-arrow]')]).toEqual([['a1'], 0]);
  await app.click(tool('Hint'));
  await arrows(app).toContain('a1a8');
  await play(app, 'Ra8');
  await app.waitForText(id('result'), /^You win Checkmate/);
});

test('"Why?" explains a move that is tried, and its line can be kept', async () => {
  const app = await launchAnalysis();
  await app.type('e4\ne5\nQh5\nNc6\nQxe5\n');
  await current(app).toEqual(['Qxe5+']);
  await app.click({ text: 'Why?' });
  await app.waitForText(id('why'), /3\. Qxe5\+ is a blunder.*queen.*Better was/);
  await arrows(app).toContain('c6e5');
  await expectAccessible(app);
  await app.click({ text: 'Show me' });
  await app.click({ text: 'Keep line' });
  await listed(app).toContain('Nxe5');

  await app.type('?');
  await app.waitForText(id('why'), /3… Nxe5 is the best move.*queen/);
  await app.press('Escape');
  await app.waitForGone(id('why'));
});
