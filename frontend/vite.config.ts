import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const messages = fileURLToPath(new URL('../internal/platform/text/messages', import.meta.url));
const iconDrawing = fileURLToPath(new URL('src/ui/IconDrawing.svelte', import.meta.url));

export default defineConfig({
  plugins: [svelte()],
  // The page parses JSON sooner than the same data as code.
  json: { stringify: true, namedExports: false },
  resolve: { alias: { '@messages': messages, '../Icon.svelte': iconDrawing } },
  server: { fs: { allow: ['.', messages] } },
  build: { target: 'safari16', modulePreload: { polyfill: false }, reportCompressedSize: false },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: 'src/text/setup.test-helper.ts',
    pool: 'threads',
    isolate: false,
  },
});
