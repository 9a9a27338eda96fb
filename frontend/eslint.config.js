import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders that each may import. No feature is listed, so none can import another. */
const LAYERS = {
  features: ['shared', 'app', 'board', 'ui', 'bridge', 'text'],
  shared: ['app', 'board', 'ui', 'bridge', 'text'],
  app: ['ui', 'bridge', 'text'],
  board: ['ui', 'bridge', 'text'],
  ui: ['text'],
  bridge: ['wailsjs', 'text'],
  text: ['bridge'],
};
/** These take only types from the bridge. */
const STATELESS = ['board', 'text'];

const restrict = (files, patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default ts.config(
  { ignores: ['dist', 'wailsjs'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  ...Object.entries(LAYERS).map(([layer, allowed]) =>
    restrict(`src/${layer}/**`, [
      {
        regex: `^(\\.\\./)+(?!\\.|(${allowed.join('|')})/)`,
        message: `${layer}/ may import only from: ${allowed.join(', ')}.`,
      },
      ...(STATELESS.includes(layer)
        ? [{ regex: '/bridge/(?!types$)', message: `${layer}/ is given all that it shows.` }]
        : []),
    ]),
  ),
  // A folder within a feature may also import from that feature.
  restrict('src/features/*/*/*', [
    {
      regex: `^(\\.\\./){2,}(?!\\.|(${LAYERS.features.join('|')})/)`,
      message: 'A feature imports no other.',
    },
  ]),
  restrict('src/*.{ts,svelte}', [{ regex: 'wailsjs', message: 'Only bridge/ talks to Go.' }]),
);
