import { expect, test } from 'vitest';
import { beforeQuit, flushBeforeQuit } from './beforeQuit';

test('quitting waits for a slow flush, even if another fails', async () => {
  const flushed: string[] = [];
  beforeQuit(() => {
    throw new Error('refused');
  });
  beforeQuit(() => new Promise((done) => setTimeout(done)).then(() => flushed.push('slow')));
  beforeQuit(() => flushed.push('forgotten'))();
  await flushBeforeQuit();
  expect(flushed).toEqual(['slow']);
});
