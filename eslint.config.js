import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target', '**/dist', 'test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['site/boot.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  { files: ['site/sw.js'], languageOptions: { sourceType: 'script', globals: globals.serviceworker } },
  {
    files: ['site/wallkick-worker_loader.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.worker, wasm_bindgen: 'readonly' } },
  },
  // Tests and tools run in Node.js, and hand some of their functions to a page.
  { ignores: ['site/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
