import { expect, test } from 'vitest';
import { choose, openGame, scratchFile, switchEngine } from './analysing';
import { until } from './harness';
import { startTour } from './language-tour';
import { box, id, open, tap } from './playing';

const REVIEW_MILLIS = 120_000;
const GAMES = `[White "Ann"] [Black "Bo"] [Date "2026.09.22"] [Result "0-1"]
1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1

1. e4 Ke3 *

1. d4 Kd3 *
`;

test('every language fits a narrow window in Games', async () => {
  const { app, fits, dialogFits, closeDialog } = await startTour({
    args: [await scratchFile('games.pgn', GAMES)],
  });
  await fits('Games', `${id('game')} .players`);
  await dialogFits('the faults of an import', { text: 'Details' });
  await app.click({ text: 'Dismiss' });
  await app.click({ text: 'Collections' });
  await fits('the collections', id('collections'));
  await dialogFits('deleting a collection', `${id('collections')} li > :last-child`, 'dialog + dialog');
  await closeDialog();
  await app.click({ text: 'More filters' });
  await app.click({ text: 'Mine' });
  await fits('the filters', { text: 'Choose your names' });
  await dialogFits('the names', { text: 'Choose your names' }, 'dialog label');
  await app.click({ text: 'Mine' });
  await app.click({ text: 'More filters' });
  await app.click({ text: 'Select all' });
  await fits('a selection', id('selection'));
  await dialogFits('adding to a collection', { text: 'Add to collection' });
  await app.click({ text: 'Delete', within: id('selection') });
  await app.click({ text: 'Bin (1)' });
  await fits('the bin', id('binned'));
});

test('every language fits a narrow window in Analysis, and in the drills and insights of a game', async () => {
  const { app, fits, dialogFits } = await startTour({ args: [await scratchFile('games.pgn', GAMES)] });
  await openGame(app);
  await app.click({ text: 'Draw arrows and circles' });
  await fits('Analysis', id('engine-line'));
  await switchEngine(app);
  await app.click({ text: 'Review', within: id('analysis-toolbar') });
  await app.waitFor(`${id('review')}[data-state=done]`, REVIEW_MILLIS);
  await fits('a review');
  await app.click(`${id('graph')} [data-ply="5"]`);
  await fits('a blunder', id('sentence'));
  await app.click({ text: 'Show me' });
  await fits('a line', id('shown-line'));
  await app.click({ text: 'Back to game' });
  await app.click({ text: 'Try again' });
  await fits('a second try', { text: 'Show answer' });
  await app.click({ text: 'Back to game' });
  await app.click({ text: 'Analysis', within: id('analysis-toolbar') });
  await app.click({ text: 'Why?' });
  await fits('the reason why', `${id('why')} h2`);
  await app.click({ text: 'More actions' });
  await fits('the menu', '[role=menu]');
  await dialogFits('the details', { text: 'Game details…' });
  await app.click({ text: 'More actions' });
  await dialogFits('the diagram', { text: 'Diagram…' });
  await dialogFits('the opponents', { text: 'Play from here' });
  await choose(app, 'Add to repertoire…');
  await app.click({ text: 'First move' });
  await fits('the explorer', id('explored-game'));
  await choose(app, 'Copy FEN');
  await app.waitFor(id('toast'));
  expect((await box(app, '.toasts')).bottom).toBeLessThan((await box(app, id('board'))).bottom);
  await choose(app, 'Edit position');
  await fits('the editor', `${id('editor')} fieldset`);

  await open(app, 'practice');
  await app.click({ text: 'Choose player' });
  await app.click({ text: 'Ann' });
  await app.click({ text: 'Save' });
  await app.waitFor({ text: 'Start drills' });
  await dialogFits('the drills', { text: 'All drills' }, `${id('drills')} li`);
  await app.click(id('open-insights'));
  await fits('Insights', `${id('mistakes')} h3`);
  await app.click(`${id('insights')} > button`);
  await fits('the games of an insight', id('group'));
  await app.click({ text: 'Back to Insights' });
  await app.click({ text: 'Back to Practice' });
  await app.click({ text: 'Start drills' });
  await app.click({ text: 'Solution' });
  await fits('a drill', { text: 'Open the game' });
  await until('the end of the round', async () => {
    await app.run(`document.querySelector('.controls .actions > :last-child')?.click()`);
    return app.count({ text: 'Round finished' });
  });
  await fits('the end of a round');
});

test('every language fits a narrow window in Practice', async () => {
  const { app, fits, dialogFits } = await startTour();
  await open(app, 'practice');
  await app.click({ text: 'Options' });
  await fits('Practice');
  await dialogFits('the worksheet', { text: 'Worksheet…' });
  await dialogFits('importing puzzles', { text: 'Import puzzles' });
  await app.click(id('open-insights'));
  await fits('no insights', id('insights'));
  await app.click({ text: 'Back to Practice' });

  await app.click(id('open-repertoire'));
  await fits('no repertoire', { text: 'Import PGN' });
  await app.click({ text: 'Import PGN' });
  const lines = Buffer.from('[Event "Réti"]\n\n1. Nf3 {Très souple} d5 2. g3 *\n', 'latin1');
  await app.answerFileDialog(await scratchFile('reti.pgn', lines));
  await fits('the encodings', id('sample'));
  await app.click({ text: 'Import', within: 'dialog' });
  await fits('a repertoire', id('chapters'));
  await app.click({ text: 'Play a line' });
  await dialogFits('playing a line', `${id('openings')} button`, { text: 'Start game' });
  await app.click({ text: 'Back to Practice' });

  await app.click({ text: 'All lessons' });
  await fits('the lessons', '[data-entry]');
  await app.click('[data-entry=rook]');
  await tap(app, 'd2', 'd4');
  await fits('a lesson', { text: 'Try again' });
  await app.click({ text: 'Back to Practice' });
  await app.click({ text: 'Back to Practice' });
  await app.click({ text: 'All endings' });
  await fits('the endings', '[data-entry]');
  await app.click('[data-entry]');
  await fits('an ending', id('feedback'));
  await app.click({ text: 'Back to Practice' });
  await app.click({ text: 'Back to Practice' });
  await app.click({ text: 'Solve puzzles' });
  await fits('a puzzle', id('feedback'));
  await app.click({ text: 'Solution' });
  await fits('a solution', { text: 'Analyse this position' });
});
