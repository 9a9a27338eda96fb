// Gives each unit test English, as Go does for the page.
import { beforeEach } from 'vitest';
import { language } from './language.svelte';

const files = import.meta.glob<Record<string, string>>('@messages/*/*.json', {
  eager: true,
  import: 'default',
});

/** Each language's patterns, by its code. */
export const catalogues: Record<string, Record<string, string>> = {};
for (const [path, patterns] of Object.entries(files))
  Object.assign((catalogues[path.split('/').at(-2)!] ??= {}), patterns);

export function speak(code: string): void {
  language.use({ language: code, patterns: catalogues[code]! });
  language.figurines = false;
}

speak('en');
beforeEach(() => speak('en'));
