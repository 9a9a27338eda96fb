import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { findAll, type Point, pointAt, type Target, textOf } from './locate';
import { until } from './wait';
import { type Action, chord, type Session } from './webdriver';

const DOUBLE_CLICK_MILLIS = 500;
const FINGER_PIXELS = 24;
export const DOWN: Action = { type: 'pointerDown', button: 0 };
export const UP: Action = { type: 'pointerUp', button: 0 };

const name = (target: Target): string => JSON.stringify(target);
export const moveTo = ({ x, y }: Point): Action => ({ type: 'pointerMove', duration: 0, x, y });

/** What a person can do and see inside the window. Every action waits for its target. */
export class Page {
  protected session!: Session;
  private lastClick = { x: 0, y: 0, time: 0 };

  /** Runs a function body, or a self-contained function, in the page. A promise is awaited. */
  run<T = unknown>(script: string | ((...args: never[]) => T), ...args: unknown[]): Promise<Awaited<T>> {
    const body = typeof script === 'string' ? script : `return (${script})(...arguments)`;
    return this.session.execute(body, args);
  }

  private query<T>(target: Target, expression: string): Promise<T> {
    return this.session.execute(`const found = (${findAll})(arguments[0]); return ${expression}`, [target]);
  }

  count(target: Target): Promise<number> {
    return this.query(target, 'found.length');
  }

  /** The text of every match, or the value of a text box. Does not wait. */
  texts(target: Target): Promise<string[]> {
    return this.query(target, `found.map(${textOf})`);
  }

  async text(target: Target): Promise<string> {
    const texts = await until(name(target), async () => {
      const found = await this.texts(target);
      return found.length > 0 && found;
    });
    return texts[0];
  }

  async attribute(target: Target, attribute: string): Promise<string | null> {
    await this.waitFor(target);
    return this.query(target, `found[0]?.getAttribute(${JSON.stringify(attribute)}) ?? null`);
  }

  async waitFor(target: Target, timeout?: number): Promise<void> {
    await until(name(target), () => this.count(target), timeout);
  }

  async waitForGone(target: Target, timeout?: number): Promise<void> {
    await until(`${name(target)} to go`, async () => (await this.count(target)) === 0, timeout);
  }

  /** Waits until some match contains the text or fits the pattern. */
  async waitForText(target: Target, wanted: string | RegExp, timeout?: number): Promise<void> {
    const fits = (text: string): boolean =>
      typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
    const look = async (): Promise<boolean> => {
      const texts = await this.texts(target);
      if (!texts.some(fits)) throw new Error(`it says ${JSON.stringify(texts)}`);
      return true;
    };
    await until(`${name(target)} to say ${wanted}`, look, timeout);
  }

  /** Where to point at a target, once it is enabled and has stopped moving. */
  async point(target: Target): Promise<Point> {
    const look = (): Promise<Point> => this.query(target, `(${pointAt})(found)`);
    return until(name(target), async () => {
      const [before, after] = [await look(), await look()];
      return before.x === after.x && before.y === after.y && after;
    });
  }

  /** Moves and presses the pointer. */
  gesture(actions: Action[]): Promise<void> {
    return this.session.pointer('mouse', actions);
  }

  async hover(target: Target): Promise<void> {
    await this.gesture([moveTo(await this.point(target))]);
  }

  /** One deliberate click: in the place of the last one, it waits until it is no double click. */
  async click(target: Target): Promise<void> {
    let at = await this.point(target);
    const { x, y, time } = this.lastClick;
    const wait = time + DOUBLE_CLICK_MILLIS - Date.now();
    if (wait > 0 && Math.hypot(at.x - x, at.y - y) <= FINGER_PIXELS) {
      await sleep(wait);
      at = await this.point(target);
    }
    await this.gesture([moveTo(at), DOWN, UP]);
    this.lastClick = { ...at, time: Date.now() };
  }

  /** Two clicks in one place, with time between them for the page to change. */
  async doubleClick(target: Target): Promise<void> {
    const at = await this.point(target);
    await sleep(DOUBLE_CLICK_MILLIS);
    await this.gesture([moveTo(at), DOWN, UP, { type: 'pause', duration: 120 }, DOWN, UP]);
    this.lastClick = { ...at, time: Date.now() };
  }

  drag(from: Target, to: Target): Promise<void> {
    return this.dragWith(0, from, to);
  }

  protected async dragWith(button: number, from: Target, to: Target): Promise<void> {
    const [start, end] = [await this.point(from), await this.point(to)];
    const halfway = { x: Math.round((start.x + end.x) / 2), y: Math.round((start.y + end.y) / 2) };
    await this.gesture([moveTo(start), { ...DOWN, button }, moveTo(halfway), moveTo(end), { ...UP, button }]);
  }

  /** Types into whatever has the focus; "\n" is Enter. */
  async type(text: string): Promise<void> {
    if (text) await this.press(...[...text].map((key) => (key === '\n' ? 'Enter' : key)));
  }

  /** Presses keys one after another: press('Tab', 'Control+z'). They go to the page, past the menus. */
  press(...chords: string[]): Promise<void> {
    return this.session.keys(chords.flatMap(chord));
  }

  /** Replaces the text in a box. */
  async fill(target: Target, text: string): Promise<void> {
    await this.click(target);
    await this.run('document.activeElement.select()');
    await this.press('Backspace');
    await this.type(text);
  }

  /** Chooses an option of a select by its text or value; its native list is out of the driver's reach. */
  async select(target: Target, option: string): Promise<void> {
    const choose = (found: Element[], wanted: string): boolean => {
      const select = (
        found[0] instanceof HTMLLabelElement ? found[0].control : found[0]
      ) as HTMLSelectElement;
      const index = [...select.options].findIndex(({ text, value }) => text === wanted || value === wanted);
      if (index < 0) return false;
      select.selectedIndex = index;
      for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    };
    await until(`${option} in ${name(target)}`, () =>
      this.query(target, `(${choose})(found, ${name(option)})`),
    );
  }

  /** Waits for animations that have an end, and for the next frame. */
  async settle(): Promise<void> {
    await this.run(`
      const ending = document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < 1000);
      return Promise.allSettled([document.fonts.ready, ...ending.map((a) => a.finished)])
        .then(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))`);
  }

  /** What axe-core finds wrong with the screen, one line for each element. */
  async axe(): Promise<string[]> {
    if (!(await this.run('return "axe" in window'))) {
      const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
      await this.run(`${source}\n;return null`);
    }
    await this.settle();
    return this.run<string[]>(`
      return axe.run({ resultTypes: ['violations'] }).then(({ violations }) =>
        violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ' at ' + node.target + ': ' + node.failureSummary)))`);
  }
}
