import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, scratchFolder } from './harness';
import {
  id,
  launchTogether,
  marked,
  moves,
  open,
  play,
  setUp,
  square,
  style,
  tabTo,
  tap,
  tool,
  yourTurn,
} from './playing';

test('a whole game is played by keyboard alone, and spoken', async () => {
  const app = await launch();
  const heard = (words: string) => app.waitForText(id('announcements'), words);
  await tabTo(app, '[data-screen=title]');
  await app.press('Enter');
  await tabTo(app, '[data-mode=together] h2 button');
  await app.press('Enter');
  await app.waitFor(tool('Face-to-face'));

  expect(await app.count('[role=grid] [role=row] [role=gridcell]')).toBe(64);
  expect(await app.count('[role=gridcell][tabindex="0"]')).toBe(1);
  await tabTo(app, square('e2'));
  expect(await app.attribute(':focus', 'aria-label')).toBe('e2, white pawn');
  expect(await app.run(`return getComputedStyle(document.activeElement, '::after').borderTopStyle`)).toBe(
    'solid',
  );

  await app.press('Enter');
  await heard('White pawn on e2 selected');
  await app.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter');
  await heard('That piece cannot move there');
  await app.press('ArrowDown');
  await app.type(' ');
  await heard('White pawn from e2 to e4');
  await app.press('ArrowRight', 'PageUp', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  await heard('Black pawn from f7 to f5');
  await play(app, 'Qh5');
  await heard('White queen from d1 to h5, check');
  await play(app, 'g6 Be2 gxh5 Bxh5');
  await heard('White wins. Checkmate.');
  await app.press('Tab', 'Enter');
  await expect.poll(() => moves(app)).toEqual([]);
});

test.each(['Light', 'Dark'])('axe-core finds nothing wrong in the %s theme', async (theme) => {
  const app = await launch();
  const check = async () => expect(await app.axe()).toEqual([]);
  await open(app, 'settings');
  await app.click({ text: theme });
  await app.waitFor(`html[data-theme=${theme.toLowerCase()}]`);
  await check();
  await open(app, 'help');
  expect(await app.texts('h2')).toEqual([
    'How to play',
    'The board',
    'The pieces',
    'Special moves',
    'How a game ends',
    'Reading moves',
    'The levels',
    'Reviews and drills',
    'Lessons and puzzles',
    'Games and files',
    'Tips',
    'Keys',
    'Keys in Games',
    'Keys in Analysis',
  ]);
  await check();

  await open(app, 'title');
  await app.click({ text: 'More options' });
  await app.select(id('clock-choice'), 'custom');
  await app.click({ text: 'Human-like opponent' });
  await check();
  await app.click({ text: '1' });
  await app.click({ text: 'Start game' });
  await app.waitFor(id('clock'));
  await play(app, 'e4');
  await yourTurn(app);
  await tap(app, 'a2', 'a6');
  await check();
  await app.click(tool('New game'));
  await app.waitFor('dialog');
  await check();
  await app.press('Escape');

  await setUp(app, '7k/P7/6K1/8/8/8/8/8 w - - 0 1');
  await tap(app, 'a7', 'a8');
  await app.waitFor(id('promotion'));
  await check();
  await app.click({ text: 'Queen' });
  await app.waitFor(id('result'));
  await check();
});

test('settings take effect and are remembered', { tags: 'chromium' }, async () => {
  const app = await launchTogether();
  const slate = await style(app, square('a1'), 'background-color');
  await open(app, 'settings');
  await app.click({ text: 'Dark' });
  await app.click({ text: 'Walnut' });
  await app.fill('[data-setting=whiteName] input', 'Ana <b>');
  for (const name of ['coordinates', 'dotsTogether', 'backgroundReview'])
    await app.click(`[data-setting=${name}] input`);
  await open(app, 'play');
  await tap(app, 'e2');
  await expect.poll(() => marked(app, 'move')).toEqual(['e3', 'e4']);
  await play(app, 'e4');

  await app.relaunch();
  expect(await app.attribute('html', 'data-theme')).toBe('dark');
  expect(await style(app, square('a1'), 'background-color')).not.toBe(slate);
  expect([await app.texts(id('name')), await app.count('.coordinate')]).toEqual([['Black', 'Ana <b>'], 0]);
  await open(app, 'settings');
  expect(await app.count('[data-setting=backgroundReview] input:checked')).toBe(0);
});

test("the desktop's dark theme and reduced motion are honoured", async () => {
  const config = await scratchFolder();
  mkdirSync(join(config, 'gtk-3.0'));
  writeFileSync(
    join(config, 'gtk-3.0/settings.ini'),
    '[Settings]\ngtk-enable-animations=0\ngtk-application-prefer-dark-theme=1\n',
  );
  const app = await launch({ env: { XDG_CONFIG_HOME: config } });
  await app.waitFor('html[data-theme=dark]');
  expect(await style(app, '[data-piece]', 'transition-duration')).toBe('0s');
});
