import { expect, test } from 'vitest';
import { createQueue } from './queue';

test('a command waits for the one before it, even if that fails', async () => {
  const enqueue = createQueue();
  const order = [];
  const slow = enqueue(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    order.push('slow');
    throw new Error('refused');
  });
  const quick = enqueue(async () => order.push('quick'));
  await expect(slow).rejects.toThrow('refused');
  await quick;
  expect(order).toEqual(['slow', 'quick']);
});
