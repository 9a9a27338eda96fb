import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

/** Calls `look` until it gives something truthy. An error counts as "not yet". */
export async function until<T>(
  what: string,
  look: () => T | Promise<T>,
  timeout = PATIENCE_MS,
): Promise<Exclude<NonNullable<T>, false>> {
  const deadline = Date.now() + timeout;
  let reason = '';
  do {
    try {
      const seen = await look();
      if (seen) return seen as Exclude<NonNullable<T>, false>;
    } catch (error) {
      reason = `: ${error instanceof Error ? error.message : String(error)}`;
    }
    await sleep(30);
  } while (Date.now() < deadline);
  throw new Error(`Gave up waiting for ${what}${reason}`);
}
