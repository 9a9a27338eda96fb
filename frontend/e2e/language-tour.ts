// A walk through the app in English, which at each stop tries every other language for size.
import { expect } from 'vitest';
import { type App, launch, type Target } from './harness';
import { findAll } from './harness/locate';
import { LONG, TRANSLATIONS, withLongLanguage } from './long-language';
import { misfits } from './misfits';

const LANGUAGES = [LONG, ...TRANSLATIONS];
const DIALOG = 'dialog:modal';

/** Does something in each of some languages, and returns to English. */
export async function inLanguages(app: App, languages: string[], look: (language: string) => Promise<void>) {
  const settings = await app.run<object>('return go.main.App.Launch().then(({ settings }) => settings)');
  for (const language of [...languages, 'en']) {
    await app.run('return go.main.App.SaveSettings(arguments[0]).then(() => null)', {
      ...settings,
      language,
    });
    await app.waitFor(`html[lang=${language}]`);
    if (language !== 'en') await look(language);
  }
}

export async function startTour(options: { args?: string[]; home?: string } = {}) {
  const app = await launch({ ...options, env: { TABIYA_MESSAGES: await withLongLanguage() } });
  await app.resize(400, 700);

  async function check(place: string, language: string) {
    await app.settle();
    expect.soft(await app.run(misfits), `${place} in ${language}`).toEqual([]);
  }

  async function closeDialog() {
    const open = await app.count(DIALOG);
    await app.press('Escape');
    await expect.poll(() => app.count(DIALOG)).toBeLessThan(open);
  }

  /** Checks what is on show, once `sign` is. */
  async function fits(place: string, sign: Target = 'main') {
    await app.waitFor(sign);
    await inLanguages(app, LANGUAGES, (language) => check(place, language));
  }

  /** Checks the dialog that a button opens, and closes it. */
  async function dialogFits(place: string, opener: Target, sign: Target = DIALOG) {
    await app.click(opener);
    await fits(place, sign);
    await closeDialog();
  }

  /** A question is worded as it is asked, so it has to be asked in each language. */
  async function questionFits(place: string, opener: Target) {
    await app.waitFor(opener);
    await app.run(`window.asker = (${findAll})(arguments[0])[0]`, opener);
    await inLanguages(app, LANGUAGES, async (language) => {
      await app.run('asker.click()');
      await app.waitFor('[data-testid=confirm]');
      await check(place, language);
      await closeDialog();
    });
  }

  return { app, fits, dialogFits, questionFits, closeDialog };
}
