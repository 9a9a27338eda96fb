import { defineConfig, type ViteUserConfig } from 'vitest/config';

/** The trials of other desktops. Each runs the ordinary tests that carry its tag, and its own in `desktops`. */
const TRIALS = ['mouse', 'touch', 'wayland', 'orca'];

function filesFor(mode: string): ViteUserConfig['test'] {
  if (mode === 'benchmark') return { include: ['benchmark/app.ts'] };
  if (!TRIALS.includes(mode)) return { include: ['*.test.ts'] };
  return { include: ['*.test.ts', `desktops/${mode}.test.ts`], env: { TABIYA_STAGE: mode } };
}

export default defineConfig(({ mode }) => ({
  test: {
    root: import.meta.dirname,
    ...filesFor(mode),
    tags: [{ name: 'chromium' }, { name: 'wayland' }, { name: 'orca' }],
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
