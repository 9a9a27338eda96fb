import { expect, test } from 'vitest';
import { launchPuzzles } from './analysing';
import { fen, id, launchTogether, marked, moves, play, setUp, square, tap, tool } from './playing';

test('a double click does not resign, answer a question or promote, but does undo twice', async () => {
  const app = await launchTogether();
  await play(app, 'e4 e5 Nf3 Nc6');
  await app.doubleClick(tool('Undo'));
  await expect.poll(() => moves(app)).toEqual(['e4', 'e5']);

  await app.doubleClick(tool('Resign'));
  await app.waitFor(tool('Resign'));
  expect(await app.count(id('result'))).toBe(0);

  await app.doubleClick(tool('New game'));
  await app.click({ text: 'Cancel' });
  expect(await moves(app)).toHaveLength(2);

  await setUp(app, '8/k1P5/8/1K6/8/8/8/8 w - - 0 1');
  await tap(app, 'c7');
  await app.doubleClick(square('c8'));
  await app.settle();
  expect(await app.count(id('promotion'))).toBe(1);
  await app.press('Escape');

  // The driver has no finger, whose click goes to whatever is under it when it lifts.
  await tap(app, 'c7');
  await app.run(`addEventListener('pointerup', ({ clientX, clientY }) => {
    window.lifted = document.elementFromPoint(clientX, clientY).closest('button');
    lifted.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
  }, { once: true })`);
  await tap(app, 'c8');
  await expect.poll(() => app.run('return window.lifted?.ariaLabel')).toBe('Queen');
  await app.click({ text: 'Rook' });
  await expect.poll(() => fen(app)).toMatch(/^2R5/);
});

test('a double click gives away neither a hint nor a solution', { tags: 'chromium' }, async () => {
  const app = await launchPuzzles();
  await app.type('Kf1\n');
  await app.doubleClick({ text: 'Try again' });
  await app.waitFor({ text: 'Hint' });
  await app.settle();
  expect(await marked(app, 'hint')).toEqual([]);

  await app.click({ text: 'Solution' });
  await app.doubleClick({ text: 'Next' });
  await app.waitForText('main h1', 'Puzzle 2');
  await app.settle();
  expect(await app.text(`${id('feedback')} h2`)).toBe('White to move');
});
