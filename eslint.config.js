import js from '@eslint/js';
import globals from 'globals';
import { layers } from './scripts/layers.js';

export default [
  { ignores: ['build/', '**/dist/', 'site/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, PARTS_KEY: 'readonly' } },
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' },
  },
  { files: ['**/*.jsx'], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  { files: ['tests/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['web/**/*.js'],
    plugins: { plimsoll: { rules: { layers } } },
    rules: { 'plimsoll/layers': 'error' },
  },
];
