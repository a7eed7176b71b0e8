import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const DOM = ['window', 'document', 'navigator', 'localStorage', 'customElements', 'HTMLElement'];

/** Holds a folder to its place: no DOM, no packages, and no other folder but those named. */
const layer = (folder, ...allowed) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-globals': ['error', ...DOM],
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(?!${['\\./', ...allowed.map((name) => `\\.\\./${name}/`)].join('|')})` },
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores(['dist', 'demo/site', 'demo/examples/*/dist']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/element/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  {
    files: ['src/element/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  layer('engine'),
  layer('solver', 'engine'),
  layer('formats', 'engine'),
  {
    files: ['demo/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['**/src/**', '**/dist/**'] }] },
  },
);
