import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const messages = fileURLToPath(new URL('../internal/platform/text/messages', import.meta.url));

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: { '@messages': messages } },
  server: { fs: { allow: ['.', messages] } },
  build: { target: 'safari16', modulePreload: { polyfill: false }, reportCompressedSize: false },
  test: { include: ['src/**/*.test.ts'], pool: 'threads', isolate: false },
});
