import js from '@eslint/js';
import globals from 'globals';

/** Imports point one way: app, element, render, sim. */
const layer = (name, ...above) => ({
  files: [`web/${name}/**`],
  rules: {
    'no-restricted-imports': ['error', { patterns: above.map((other) => `**/${other}/*`) }],
  },
});

export default [
  { ignores: ['build/', 'dist/', 'site/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, PARTS_KEY: 'readonly' } },
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.jest } },
  layer('sim', 'render', 'element', 'app'),
  layer('render', 'element', 'app'),
  layer('element', 'app'),
];
