// What the tests of the play screen share.
import { expect } from 'vitest';
import { type App, launch, until } from './harness';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export const id = (name: string) => `[data-testid=${name}]`;
export const square = (name: string) => `[data-square=${name}]`;
export const card = (color: string) => `[data-card=${color}]`;
export const tool = (text: string) => ({ text, within: id('tools') });
export const OPPONENT = 'select[aria-label^=Opponent]';
export const SIDE = 'select[aria-label^="Your side"]';

export const fen = (app: App) => app.attribute(id('board'), 'data-fen');
export const orientation = (app: App) => app.attribute(id('board'), 'data-orientation');
export const moves = (app: App) => app.texts(`${id('moves')} button`);

/** The squares that carry a mark, in alphabetical order. */
export const marked = (app: App, mark: string) =>
  app.run(
    (name: string) =>
      [...document.querySelectorAll<HTMLElement>(`[data-square].${name}`)]
        .map((cell) => cell.dataset.square)
        .sort(),
    mark,
  );

export const style = (app: App, selector: string, property: string) =>
  app.run(
    (at: string, name: string) => getComputedStyle(document.querySelector(at)!).getPropertyValue(name),
    selector,
    property,
  );

export const box = (app: App, selector: string) =>
  app.run((at: string) => document.querySelector(at)!.getBoundingClientRect().toJSON() as DOMRect, selector);

export async function expectText(app: App, selector: string, text: string) {
  await expect.poll(() => app.texts(selector)).toEqual([text]);
}

export async function open(app: App, screen: string) {
  await app.click(`[data-screen=${screen}]`);
  await app.waitFor(`[data-route=${screen}]`);
}

export async function tap(app: App, ...squares: string[]) {
  for (const name of squares) await app.click(square(name));
}

export async function tabTo(app: App, selector: string, tab = () => app.press('Tab')) {
  await until(`the focus to reach ${selector}`, async () => {
    await tab();
    return app.count(`${selector}:focus`);
  });
}

/** Types moves, given with spaces between, and waits until they are on the board. */
export async function play(app: App, line: string) {
  const typed = line.split(' ');
  await expect.poll(() => app.count(id('move-box'))).toBe(1);
  const before = (await moves(app)).length;
  await app.type(typed.map((move) => `${move}\n`).join(''));
  await expect.poll(async () => (await moves(app)).length).toBeGreaterThanOrEqual(before + typed.length);
}

export async function yourTurn(app: App) {
  await app.waitForText('[data-card].to-move', 'Your move');
}

export async function startTogether(app: App) {
  await open(app, 'title');
  await app.click({ text: 'Play together' });
  await app.waitFor(tool('Face-to-face'));
}

export async function launchTogether() {
  const app = await launch();
  await startTogether(app);
  return app;
}

/** Sets a position up through the FEN box, replacing any game. */
export async function setUp(app: App, position: string) {
  await app.run((text: string) => {
    const field = document.querySelector<HTMLInputElement>('[data-testid=fen-box]')!;
    field.value = text;
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }, position);
  await app.click({ text: 'Set up position' });
  await until('the position', async () => {
    if (await app.count(id('confirm'))) await app.click(id('confirm'));
    return (await app.text(id('fen-box'))) === '';
  });
}

/** Presses Resign until two presses have come close enough together. */
export async function resign(app: App) {
  await until('the resignation', async () => {
    await app.run(`document.querySelector('.resign')?.click()`);
    return app.count(id('result'));
  });
}

export async function switchSetting(app: App, ...names: string[]) {
  await open(app, 'settings');
  for (const name of names) await app.click(`[data-setting=${name}] input`);
  await open(app, 'play');
}

/** Starts to watch for something too brief to be caught by asking, and returns the wait for it. */
export async function watchFor(app: App, selector: string) {
  await app.run(
    `window.seen = undefined;
    new MutationObserver((_, observer) => {
      window.seen = document.querySelector(arguments[0])?.textContent;
      if (window.seen !== undefined) observer.disconnect();
    }).observe(document.body, { subtree: true, childList: true, attributes: true })`,
    selector,
  );
  return async () =>
    (
      await until(selector, () =>
        app.run<string[] | null>('return window.seen === undefined ? null : [window.seen]'),
      )
    )[0];
}

/** Has the page click these as soon as the computer starts thinking, so that no slow test can be too late. */
export async function clickWhileThinking(app: App, ...selectors: string[]) {
  await app.run(
    `new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-card].to-move')?.textContent.includes('Thinking')) return;
      observer.disconnect();
      for (const selector of arguments) document.querySelector(selector).click();
    }).observe(document.body, { subtree: true, childList: true, characterData: true })`,
    ...selectors,
  );
}
