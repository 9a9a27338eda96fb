import { expect, test } from 'vitest';
import { launch } from './harness';
import { card, expectText, fen, id, moves, open, play, resign, yourTurn } from './playing';

const COMPUTER = '[data-mode=computer]';
const TOGETHER = '[data-mode=together]';

test('odds of a rook and of time follow a player to the other colour, and outlast a restart', async () => {
  const app = await launch();
  await open(app, 'title');
  await app.click({ text: 'More options', within: TOGETHER });
  await app.select(`${TOGETHER} ${id('clock-choice')}`, '3 + 0 Blitz');
  await app.click({ text: 'Odds', within: `${TOGETHER} .options` });
  await app.select(id('ownPiece'), 'A rook');
  await app.select(id('other-clock'), '10 + 5 Rapid');
  expect(await app.axe()).toEqual([]);
  await app.click({ text: 'Play together' });
  await app.waitForText(id('message-detail'), 'At odds');
  expect(await fen(app)).toContain('/1NBQKBNR w Kkq');
  await resign(app);
  await app.waitForText(id('result'), 'kept out of the record and the rating');

  await app.click({ text: 'Play again, colours swapped' });
  await expect.poll(() => fen(app)).toMatch(/^1nbqkbnr.*RNBQKBNR w KQk /);
  await app.relaunch();
  await app.waitForText(card('white'), '10:00');
  await app.waitForText(card('black'), '3:00');
});

test('a game starts from an opening that is found by another of its names', async () => {
  const app = await launch();
  await open(app, 'title');
  await app.click({ text: 'More options', within: COMPUTER });
  await app.click({ text: 'Choose…', within: COMPUTER });
  await app.waitForText(id('openings'), 'Sicilian Defense');
  expect(await app.axe()).toEqual([]);
  await app.type('spanish\n');
  await app.waitForText(`${COMPUTER} ${id('chosen-opening')}`, 'Ruy Lopez');
  await app.click({ text: 'Start game' });
  await yourTurn(app);
  await expectText(app, id('message-detail'), 'Practice: kept out of the record and rating');
  expect((await moves(app)).slice(0, 5)).toEqual(['e4', 'e5', 'Nf3', 'Nc6', 'Bb5']);
  await play(app, 'O-O');
  await app.click({ text: 'Copy PGN' });
  await expect.poll(() => app.clipboard()).toMatch(/1\. e4 e5 2\. Nf3 Nc6 3\. Bb5 \S+ 4\. O-O/);
});

test('a line of the repertoire is played from the board and from its page', async () => {
  const app = await launch();
  await open(app, 'practice');
  await app.click(id('open-repertoire'));
  await app.click({ text: 'Build on the board' });
  await app.waitFor(id('repertoire'));
  await app.type('d4\nd5\nc4\n');
  await app.waitForText(id('explorer'), 'Slav');
  await app.click({ text: 'Add line' });
  await app.click('[title="Play from here"]');
  await app.waitForText('dialog', '1. d4 d5 2. c4');
  await app.click({ text: 'Play together' });
  await expect.poll(() => moves(app)).toEqual(['d4', 'd5', 'c4']);

  await open(app, 'practice');
  await app.click({ text: 'Play a line' });
  await app.click(`${id('openings')} button`);
  await app.click({ text: 'Start game' });
  await yourTurn(app);
  expect(await moves(app)).toEqual(['d4', 'd5', 'c4', expect.any(String)]);
});
