// Run from the top of the checkout, so that it reaches the page as well as the tests.

import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.nodeBuiltin } },
];
