import { expect, test } from 'vitest';
import { expectAccessible, launchWithGames, openGame } from './analysing';
import { type App, launch } from './harness';
import { fen, id, marked, open, OPPONENT, tap } from './playing';

const REVIEW_MILLIS = 120_000;
const FEEDBACK = id('feedback');

async function answer(app: App, move: string, said: string) {
  await app.type(`${move}\n`);
  await app.waitForText(FEEDBACK, said);
}

test('a newcomer is led to a lesson once, and Today goes on with it', { tags: 'chromium' }, async () => {
  const app = await launch();
  await app.waitFor(id('welcome'));
  await expectAccessible(app);
  await app.click({ text: 'Learn the moves' });
  await app.waitForText(FEEDBACK, 'The rook moves in straight lines');
  await tap(app, 'd2', 'd4');
  await app.waitForText(FEEDBACK, 'That does not land on d6.');
  await app.click({ text: 'Try again' });
  await app.click({ text: 'Hint' });
  await expect.poll(() => marked(app, 'hint')).toEqual(['d2']);
  await expectAccessible(app);
  await tap(app, 'd2', 'd6');
  await app.waitFor({ text: 'Next step' });

  await app.relaunch();
  await app.resize(400, 700);
  await open(app, 'title');
  await app.click({ text: 'Today’s practice' });
  await app.waitForText('header', 'Step 2 of 4');
  await answer(app, 'Rb5', 'Rb5 is right');
  await answer(app, 'Rf5', 'Rf5 is right');
  await app.press('Enter');
  await app.waitForText('header', 'Step 3 of 4');
  await app.click('[aria-label="Back to Practice"]');
  await app.click({ text: 'All lessons' });
  await app.waitForText('[data-entry=rook]', '2 of 4');
  await expectAccessible(app);
  await open(app, 'play');
  expect(await app.count({ text: 'New to chess?' })).toBe(0);
});

test('the gentle game matches a beginner, and an ending says how it stands', async () => {
  const app = await launch();
  await app.click({ text: 'Play a gentle game' });
  await app.waitForGone(id('welcome'));
  expect(await app.text(`${OPPONENT} :checked`)).toContain('600');

  await open(app, 'practice');
  await app.click({ text: 'Play an ending' });
  await app.waitForText('header', 'You have White');
  await app.waitFor('main:focus');
  const start = await fen(app);
  await app.click({ text: 'Hint' });
  await app.click({ text: 'Show the move' });
  await app.waitForText(FEEDBACK, ': from');
  const [, move] = /Play (\S+): from/.exec(await app.text(FEEDBACK))!;
  await answer(app, move, 'With best play, you mate');
  expect(await fen(app)).not.toBe(start);
  await app.click({ text: 'New position' });
  await app.waitForText('header', 'You have Black');
});

test('a reason in a review leads to its lesson, back again, and on to puzzles', async () => {
  const app = await launchWithGames('1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1');
  await openGame(app);
  await app.click({ text: 'Review', within: id('analysis-toolbar') });
  await app.waitFor(`${id('review')}[data-state=done]`, REVIEW_MILLIS);
  await app.press('End', 'ArrowLeft');
  await app.waitForText(id('sentence'), 'queen');
  const reviewed = await fen(app);
  await app.click({ text: 'Lesson' });
  await app.waitForText('header', 'Loose pieces');
  await app.click('[aria-label="Back to Analysis"]');
  await app.waitForText(id('verdict'), 'queen');
  expect(await fen(app)).toBe(reviewed);

  await app.click({ text: 'Lesson' });
  for (const [step, move] of ['Rxd6', 'Qxh4', 'Bb3'].entries()) {
    if (step > 0) await app.click({ text: 'Next step' });
    await app.waitForText('header', `Step ${step + 1} of 3`);
    await answer(app, move, step < 2 ? 'is right' : 'To remember');
  }
  await app.click({ text: 'Puzzles: Hanging piece' });
  await app.waitForText('header', 'Puzzle 1');
});
