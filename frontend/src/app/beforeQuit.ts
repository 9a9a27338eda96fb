const handlers = new Set<() => unknown>();

/** Has `flush` run and awaited before the app closes, until the returned function is called. */
export function beforeQuit(flush: () => unknown): () => void {
  handlers.add(flush);
  return () => void handlers.delete(flush);
}

/** Hands every pending edit to Go. One that fails does not hold up the others. */
export async function flushBeforeQuit(): Promise<void> {
  await Promise.allSettled([...handlers].map(async (flush) => flush()));
}
