type Queue = <T>(command: () => Promise<T>) => Promise<T>;

/**
 * Returns a function that runs commands one after another. Wails gives each call its own goroutine, so
 * two sent together may arrive swapped. Each feature has its own queue, so that none can hold up a move.
 */
export function createQueue(): Queue {
  let tail: Promise<unknown> = Promise.resolve();
  return (command) => {
    const result = tail.then(command);
    tail = result.catch(() => undefined);
    return result;
  };
}
