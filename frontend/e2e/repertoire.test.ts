import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { current, expectAccessible, scratchFile } from './analysing';
import { launch } from './harness';
import { id, open } from './playing';

const CARD = id('repertoire');

test('a repertoire is built on the board, drilled, and its likeliest gap answered', async () => {
  const app = await launch();
  await open(app, 'practice');
  await app.click(id('open-repertoire'));
  await app.click({ text: 'Build on the board' });
  await app.waitForText(CARD, 'You have no move here yet');
  await app.type('e4\n');
  await app.click({ text: 'Add line' });
  await app.waitForText('body', '1 move added');
  await expectAccessible(app);

  await app.click({ text: 'Back to Practice' });
  await app.waitForText(id('gaps'), /estimate.*1…\se5.*About \d+% of games/s);
  await expectAccessible(app);
  await app.click(`${id('gaps')} button`);
  await current(app).toEqual([expect.stringContaining('e5')]);
  await app.type('Nf3\n');
  await app.click({ text: 'Add line' });
  await app.waitForText('body', '2 moves added');

  await app.click({ text: 'Back to Practice' });
  await app.click({ text: 'Practise' });
  await app.waitForText('main', 'Repertoire 1 of 2');
  await app.type('d4\n');
  await app.waitForText(id('feedback'), 'not in your repertoire');
  await app.type('e4\n');
  await app.waitForText(id('feedback'), /e4 is right.*stays due/s);
});

test('a file is imported in its encoding, removed, brought back and exported', async () => {
  const app = await launch();
  await open(app, 'practice');
  await app.click(id('open-repertoire'));
  await app.click({ text: 'Import PGN' });
  const written = '[Event "Réti"]\n\n1. Nf3 {Très souple} d5 (1... c5 2. c4) 2. g3 *\n';
  await app.answerFileDialog(await scratchFile('reti.pgn', Buffer.from(written, 'latin1')));
  await app.waitForText(id('sample'), 'Très souple');
  await app.click({ text: 'Import', within: 'dialog' });
  await app.waitForText(id('repertoire-import'), '1 chapter, 5 new moves');

  await app.click({ text: 'Remove all' });
  await app.waitForText('main', 'no repertoire for White');
  await app.click({ text: 'Undo removal' });
  await app.waitForText(id('chapters'), 'Réti');

  const path = (await scratchFile('other', '')) + '.pgn';
  await app.click({ text: 'Export PGN' });
  await app.answerFileDialog(path);
  await app.waitForText('body', 'Repertoire saved');
  expect(readFileSync(path, 'utf8')).toContain('{Très souple} 1... d5 (1... c5 2. c4) 2. g3');
});
