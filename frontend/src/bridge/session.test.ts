import { expect, test } from 'vitest';
import { session } from './session.svelte';

test('a snapshot that was overtaken is ignored', () => {
  for (const revision of [1, 3, 2]) session.accept({ revision });
  expect(session.snapshot.revision).toBe(3);
});
