import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const DOM = ['window', 'document', 'navigator', 'localStorage', 'customElements', 'HTMLElement'];

const CORE = ['input', 'view', 'store', 'text'];

/** The folders that each folder of the element may import. The files at the top import any. */
const ELEMENT_IMPORTS = {
  features: ['shared', 'storage', 'daily', ...CORE],
  shared: ['storage', 'daily', ...CORE],
  storage: ['daily', 'store'],
  daily: ['store'],
  input: ['view', 'store', 'text'],
  view: ['store', 'text'],
  store: ['text'],
  text: [],
};

const elementZones = Object.entries(ELEMENT_IMPORTS).map(([folder, allowed]) => ({
  target: `./src/element/${folder}`,
  from: './src/element',
  except: [folder, ...allowed].map((name) => `./${name}`),
}));

const FEATURES = './src/element/features';
const featureZones = readdirSync(new URL(FEATURES, import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({ target: `${FEATURES}/${name}`, from: FEATURES, except: [`./${name}`] }));

const zones = [
  { target: './src/engine', from: './src', except: ['./engine'] },
  { target: './src/solver', from: './src', except: ['./solver', './engine'] },
  { target: './src/formats', from: './src', except: ['./formats', './engine'] },
  { target: './src/picture', from: './src', except: ['./picture', './engine'] },
  { target: ['./src/element', './src/standalone.ts'], from: './src/picture' },
  { target: './src/verify', from: './src/element' },
  ...elementZones,
  ...featureZones,
];

const ONLY_TEXT_AND_NUMBERS = {
  allowAny: false,
  allowBoolean: false,
  allowNever: false,
  allowNullish: false,
  allowNumber: true,
  allowRegExp: false,
};

const UNPLAIN = [
  {
    selector: ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
    message: 'Assign in a statement of its own.',
  },
  {
    selector: 'ForStatement > AssignmentExpression.test',
    message: 'Assign in a statement of its own.',
  },
  {
    selector: ':function > :matches(Identifier, AssignmentPattern) > Literal[raw=/^(true|false)$/]',
    message: 'Pass a boolean in an object, so that the call names it.',
  },
  {
    selector: ':function > Identifier.params > TSTypeAnnotation > TSBooleanKeyword',
    message: 'Pass a boolean in an object, so that the call names it.',
  },
];

const WAIT_IN_SHADOW_ROOT = {
  selector: 'CallExpression[callee.property.name=waitForSelector] > Literal[value=/>>>/]',
  message: 'waitForSelector misses changes in a shadow root. Use waitInGame.',
};

export default defineConfig(
  globalIgnores(['dist', 'demo/site', 'demo/examples/*/dist']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['demo/examples/bot/*.js'], languageOptions: { sourceType: 'script' } },
  { files: ['test/element/**'], languageOptions: { globals: globals.mocha } },
  { files: ['test/**'], rules: { 'no-restricted-syntax': ['error', WAIT_IN_SHADOW_ROOT] } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  {
    files: ['src/**/*.ts', 'demo/**/*.ts'],
    ignores: ['**/*.d.ts', 'demo/examples/**'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-shadow': 'error',
      // A number has one plain spelling in a message or a style.
      '@typescript-eslint/restrict-template-expressions': ['error', ONLY_TEXT_AND_NUMBERS],
      complexity: ['error', 15],
      'max-params': ['error', 4],
      'no-cond-assign': ['error', 'always'],
      'no-implicit-coercion': 'error',
      'no-multi-assign': 'error',
      'no-nested-ternary': 'error',
      'no-restricted-syntax': ['error', ...UNPLAIN],
      'no-return-assign': ['error', 'always'],
    },
  },
  {
    files: ['src/element/**'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createTypeScriptImportResolver()] },
    rules: { 'import-x/no-restricted-paths': ['error', { zones }] },
  },
  {
    files: ['src/{engine,solver,formats,verify,picture}/**'],
    rules: {
      'no-restricted-globals': ['error', ...DOM],
      'no-restricted-imports': ['error', { patterns: [{ regex: '^[^.]' }] }],
    },
  },
  {
    files: ['src/formats/decode.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^(?!\\.|@exodus/bytes/)' }] }],
    },
  },
  {
    files: ['demo/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['**/src/**', '**/dist/**'] }] },
  },
);
