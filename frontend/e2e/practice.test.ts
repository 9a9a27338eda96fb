import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { choose, expectAccessible, launchAnalysis, launchWithGames, scratchFile } from './analysing';
import { launch } from './harness';
import { id, marked, open, play, resign, setUp, square, tap, yourTurn } from './playing';

const REVIEW_MILLIS = 120_000;
const FEEDBACK = id('feedback');

// These zones are 26 hours apart, so the second is always on a later date.
const EARLY_ZONE = { TZ: 'Etc/GMT+12' };
const LATE_ZONE = { TZ: 'Etc/GMT-14' };

const GAMES = `[White "Ann"] [Black "Bo"] [Date "2026.01.02"] [Result "0-1"]
1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1

[White "Cy"] [Black "Ann"] [Date "2026.01.09"] [Result "0-1"]
1. f3 e5 2. g4 Qh4# 0-1
`;

const PUZZLES = `PuzzleId;FEN;Moves;Rating;Themes
8;r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1;a8a2 e1e8;600;mate mateIn1
9;r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1;h7h6 d5c7 e8d7 c7a8;1.200;fork book
10;no position;e2e4 e7e5;900;fork
`;

test('a blunder becomes a drill, which is solved and is due again on a later day', async () => {
  const app = await launch({ env: EARLY_ZONE });
  await open(app, 'practice');
  await app.waitForText(id('due'), 'Your mistakes become drills');
  await expectAccessible(app);
  await app.click({ text: 'Play a game' });

  await app.waitFor(id('fen-box'));
  // Taking the rook is plainly best and leaves one reply, so the game has exactly one mistake.
  await setUp(app, '1r5k/p4rpp/1q6/6N1/8/7P/5PP1/2RQ2K1 w - - 0 30');
  await play(app, 'Nxf7');
  await yourTurn(app);
  await play(app, 'Qd4');
  await resign(app);

  await open(app, 'practice');
  await app.waitFor({ text: 'Start drills' }, REVIEW_MILLIS);
  expect(await app.text(`${id('due')} h2`)).toBe('1 drill due');
  await app.click({ text: 'Start drills' });
  await app.waitForText(FEEDBACK, /Black has just played 30…\sKg8\./);
  expect(await app.text(FEEDBACK)).not.toContain('Qd4');
  await app.click({ text: 'Hint' });
  await expect.poll(() => marked(app, 'hint')).toHaveLength(1);

  await tap(app, 'd1', 'd4');
  await app.waitForText(FEEDBACK, /Qd4 is not it.*queen.*Qxd4/s);
  await expectAccessible(app);
  await app.click({ text: 'Try again' });
  await app.click({ text: 'Solution' });
  await app.waitForText(FEEDBACK, /In the game you played 31\.\sQd4.*stays due/s);
  const best = /The solution is (\S+)/.exec(await app.text(`${FEEDBACK} h2`))![1];
  await app.click({ text: 'Done' });
  await app.click({ text: 'Back to Practice' });

  await app.click({ text: 'Start drills' });
  await app.waitFor(FEEDBACK);
  await app.type(`${best}\n`);
  await app.waitForText(FEEDBACK, /is right.*comes back tomorrow/s);
  await app.click({ text: 'Done' });
  await app.waitForText('main', 'You solved 1 of 1');
  await app.click({ text: 'Back to Practice' });
  await app.waitForText(id('due'), 'Nothing is due today');

  await app.relaunch({ env: LATE_ZONE });
  await open(app, 'practice');
  await app.waitForText(id('due'), '1 drill due');

  await app.click({ text: 'All drills' });
  await app.waitFor({ text: 'Retire' });
  await expectAccessible(app);
  await app.click({ text: 'Retire' });
  await app.waitForText(id('due'), 'All your drills are retired');
  await app.click({ text: 'Retired' });
  await app.click({ text: 'Bring back' });
  await app.waitForText(id('due'), '1 drill due');
}, 180_000);

test('imported games give drills and insights once the player is named', async () => {
  const app = await launchWithGames(GAMES);
  await open(app, 'practice');
  await app.click({ text: 'Choose player' });
  await app.fill('dialog input[type=text]', 'an');
  await expect.poll(() => app.count('dialog label')).toBe(1);
  await app.click('dialog label');
  await expectAccessible(app);
  await app.click({ text: 'Save' });

  await app.waitFor({ text: 'Start drills' }, REVIEW_MILLIS);
  await app.click(id('open-insights'));
  await app.waitForText(
    id('insights'),
    /Too few games to tell.*1 won, 0 drawn, 1 lost.*in 2 reviewed/s,
    REVIEW_MILLIS,
  );
  await app.select('select[name=by]', 'By colour');
  await expectAccessible(app);
  await app.click(`${id('results')} li button`);
  await app.waitForText(id('group'), 'As White');
  await expect.poll(() => app.texts(`${id('game')} .players`)).toEqual([expect.stringContaining('Bo')]);
  await app.click({ text: 'Back to Insights' });
  await app.waitForText(id('results'), 'As Black');

  await app.click({ text: 'Practise', within: id('mistakes') });
  await app.click({ text: 'Solution' });
  await app.waitForText(FEEDBACK, 'Qxe5+');
  await app.click({ text: 'Open the game' });
  await app.waitFor('[data-route=analysis]');
  await expect.poll(() => app.attribute(square('h5'), 'aria-label')).toContain('white queen');
}, 180_000);

test('Home starts the day’s puzzles at the first launch, and they give a rating', async () => {
  const app = await launch();
  await open(app, 'title');
  await app.click({ text: 'Today’s practice' });
  await app.waitForText('main h1', 'Puzzle 1 of 8');
  await app.click({ text: 'Solution' });
  await app.waitForText(FEEDBACK, 'Your rating falls');
  await expectAccessible(app);
  await app.click({ text: 'Next' });
  await open(app, 'title');
  await app.click({ text: 'Today’s practice' });
  await app.waitForText('main h1', 'Puzzle 2 of 8');
  await app.click('[aria-label="Back to Practice"]');
  await app.waitForText(id('rating'), 'after 1 puzzle');
});

test('a puzzle file is imported and practised by theme', { tags: 'chromium' }, async () => {
  const app = await launch();
  await open(app, 'practice');
  await app.click({ text: 'Options' });
  await app.click({ text: 'Import puzzles' });
  await app.click({ text: 'Choose file' });
  await app.answerFileDialog(await scratchFile('puzzles.csv.gz', gzipSync(PUZZLES)));
  await app.waitForText(id('puzzles-report'), /2 puzzles added, 1 row refused.*Line 4/s);
  await app.select('select[name=theme]', 'book');
  await expectAccessible(app);

  await app.click({ text: 'Solve puzzles' });
  await app.waitForText('main', 'Rating 1200');
  await app.drag(square('d5'), square('c7'));
  await expect.poll(() => app.attribute(square('d7'), 'aria-label')).toContain('black king');
  await tap(app, 'c7', 'a8');
  await app.waitForText(FEEDBACK, /Nxa8 is right.*Fork.*Your rating rises/s);
  await app.click({ text: 'Next' });
  await app.click({ text: 'Back to Practice' });
  await app.waitForText(id('puzzles'), '1 solved');
});

test('a position is solved from the editor and kept, and a file adds more', async () => {
  const app = await launchAnalysis();
  await choose(app, 'Edit position');
  await app.setClipboard('6k1/5ppp/8/8/8/8/r4PPP/4R1K1 w - - 0 2');
  await app.press('Control+v');
  await expect.poll(() => app.attribute(square('a2'), 'aria-label')).toContain('black rook');
  await app.click({ text: 'Solve' });
  await app.waitForText(FEEDBACK, 'White to move');
  await app.type('Re8\n');
  await app.click({ text: 'Add to practice' });
  await app.click('[aria-label="Back to Practice"]');
  await app.waitForText(id('own'), '1 position');

  await app.click({ text: 'Add a file' });
  await app.answerFileDialog(await scratchFile('book.epd', 'r3k3/8/7p/3N4/8/8/PP6/4K3 w - - bm Nc7+;\r\n'));
  await app.waitForText(id('own'), /2 positions.*1 position added/s);
});
