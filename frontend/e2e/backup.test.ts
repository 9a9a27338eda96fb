import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible } from './analysing';
import { scratchFolder } from './harness';
import { id, launchTogether, moves, open, play } from './playing';

test('a backup brings back what was erased, and one that is cut short is refused', async () => {
  const app = await launchTogether();
  const folder = await scratchFolder();
  const [whole, cut] = [join(folder, 'whole.tabiya'), join(folder, 'cut.tabiya')];
  const choose = async (button: string, path: string, report: string) => {
    await app.click({ text: button });
    await app.answerFileDialog(path);
    await app.waitForText(id('backup'), report);
  };
  await play(app, 'e4 e5');
  await open(app, 'settings');
  await choose('Back up…', whole, `Backup saved as ${whole}`);
  await expectAccessible(app);
  writeFileSync(cut, readFileSync(whole).subarray(0, 500));

  await app.click({ text: 'Erase my data' });
  await app.click(id('confirm'));
  await app.waitForGone(id('backup'));
  await open(app, 'settings');
  await choose('Restore…', cut, 'is cut short');
  await choose('Restore…', whole, 'has been restored');
  await open(app, 'play');
  await expect.poll(() => moves(app)).toEqual(['e4', 'e5']);
});
