import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    root: import.meta.dirname,
    include: mode === 'benchmark' ? ['benchmark/app.ts'] : ['*.test.ts'],
    setupFiles: ['harness/setup.ts'],
    // Each window is three processes and an engine; more at once would only starve each other.
    maxWorkers: 2,
    // Limits are for failures only, so they are generous.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  },
  cacheDir: '../../build/out/vitest',
}));
