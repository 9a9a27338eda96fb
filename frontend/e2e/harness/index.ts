import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type App, type LaunchOptions, OUTPUT } from './app';
import type { Desktop } from './desktop';
import { stage } from './stage';

export { type App, BINARY } from './app';
export type { Target } from './locate';
export { until } from './wait';

let desktop: Promise<Desktop> | undefined;
const apps: App[] = [];

const sharedDesktop = (): Promise<Desktop> => (desktop ??= stage.Desktop.start());

/** Opens the app and waits for its board. It is closed when the test ends. */
export async function launch(options: LaunchOptions = {}): Promise<App> {
  const app = new stage.App(await sharedDesktop(), options);
  apps.push(app);
  return app.start(options.args);
}

/** An empty folder that is removed after the file's tests. */
export async function scratchFolder(): Promise<string> {
  return mkdtempSync(join((await sharedDesktop()).folder, 'scratch-'));
}

/** Ends every app. For a failed test, it first keeps a picture of the screen. */
export async function closeApps(failedTest?: string): Promise<void> {
  if (failedTest && apps.length > 0) {
    const path = join(OUTPUT, 'failures', `${failedTest.replace(/\W+/g, '-').slice(0, 80)}.png`);
    await apps[0].desktop.screenshot(path);
    console.error(`The screen is in ${path}\n${apps.map((app) => app.output).join('')}`);
  }
  await Promise.all(apps.splice(0).map((app) => app.kill()));
}

export async function closeDesktop(): Promise<void> {
  await closeApps();
  (await desktop)?.stop();
  desktop = undefined;
}
