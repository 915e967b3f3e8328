import css from '@eslint/css';
import js from '@eslint/js';
import globals from 'globals';
import wallkick from './tools/style-rules.mjs';

const files = ['**/*.js', '**/*.mjs'];

/** A browser that lacks one of these shows the same page, a little plainer or slower. */
const HARMLESS = ['scrollbar-width', 'overflow-anchor', 'forced-color-adjust', 'content-visibility', '-webkit-tap-highlight-color'];

export default [
  { ignores: ['**/target', '**/dist', 'test-results'] },
  { files, rules: { ...js.configs.recommended.rules, eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['site/boot.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  { files: ['site/sw.js'], languageOptions: { sourceType: 'script', globals: globals.serviceworker } },
  {
    files: ['site/wallkick-worker_loader.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.worker, wasm_bindgen: 'readonly' } },
  },
  // Tests and tools run in Node.js, and hand some of their functions to a page.
  { files, ignores: ['site/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['style/**/*.css'],
    language: 'css/css',
    plugins: { css, wallkick },
    rules: {
      'css/no-empty-blocks': 'error',
      'css/no-invalid-named-grid-areas': 'error',
      'css/no-invalid-properties': ['error', { allowUnknownVariables: true }],
      'css/no-unmatchable-selectors': 'error',
      'wallkick/oldest-browsers': ['error', HARMLESS],
      'wallkick/always-set': 'error',
    },
  },
];
