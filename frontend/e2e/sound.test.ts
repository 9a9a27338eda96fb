import { expect, test } from 'vitest';
import type { App } from './harness';
import { launchTogether, play, resign, switchSetting } from './playing';

interface Heard {
  peak: number;
  /** When it has died away. */
  seconds: number;
}

/** There is no loudspeaker here, so each sound is rendered into two seconds of its own in memory. */
async function listen(app: App) {
  await app.run(`window.sounds = 0;
    window.AudioContext = class extends OfflineAudioContext {
      constructor() { super(1, 80000, 8000); window.audio = this; }
      get currentTime() { return 2 * (sounds - 1); }
      async resume() { sounds++; }
      async suspend() {}
    }`);
}

const count = (app: App) => app.run<number>('return sounds');

const recording = (app: App) =>
  app.run<Heard[]>(`return audio.startRendering().then((all) => Array.from({ length: sounds }, (_, index) => {
    const levels = all.getChannelData(0).subarray(16000 * index, 16000 * (index + 1)).map(Math.abs);
    return { peak: Math.max(...levels), seconds: levels.findLastIndex((level) => level > 0.002) / 8000 };
  }))`);

test('a move, a capture, a check and the end each have a sound, unless sounds are off', async () => {
  const app = await launchTogether();
  await listen(app);
  async function sounded(move: string) {
    const before = await count(app);
    await play(app, move);
    await expect.poll(() => count(app)).toBe(before + 1);
  }

  await sounded('e4');
  await switchSetting(app, 'sounds');
  await play(app, 'f5');
  await switchSetting(app, 'sounds');
  expect(await count(app)).toBe(1);
  for (const move of ['exf5', 'a6', 'Qh5']) await sounded(move);
  await resign(app);
  await expect.poll(() => count(app)).toBe(5);

  const heard = await recording(app);
  for (const { peak } of heard) {
    expect(peak).toBeGreaterThan(0.1);
    expect(peak).toBeLessThan(1);
  }
  const [move, capture, anotherMove, check, end] = heard.map(({ seconds }) => seconds);
  expect(anotherMove).toBeCloseTo(move);
  expect([move < capture, capture < check, check < end]).toEqual([true, true, true]);
});
