// ESLint's rule against circles passes over imports of types, so they are followed here.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import ts from 'typescript';
import tseslint from 'typescript-eslint';

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/js$/, 'ts')));

test('no source file imports itself through others, types included', () => {
  const cleared = new Set();
  const follow = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(' → '));
    if (cleared.has(file)) return;
    for (const next of importsOf(file)) follow(next, [...path, file]);
    cleared.add(file);
  };
  for (const name of readdirSync('src', { recursive: true })) {
    if (/(?<!\.d)\.ts$/.test(name)) follow(join('src', name), []);
  }
  assert.ok(cleared.size > 80, `only ${cleared.size} files were found`);
});

// Types play no part in this rule, and take seconds to work out.
const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

for (const [filePath, source] of [
  ['src/engine/grid.ts', '../solver/types.js'],
  ['src/element/store/setup.ts', '../view/layers.js'],
  ['src/element/input/keys.ts', '../storage/entries.js'],
  ['src/element/features/coach/index.ts', '../../spam-sweeper.js'],
  ['src/element/features/coach/index.ts', '../review/words.js'],
  ['src/element/features/coach/index.ts', '../table.js'],
  ['src/element/shared/host.ts', '../features/menu/words.js'],
  ['src/element/store/setup.ts', '../storage/names.js'],
  ['src/element/store/setup.ts', '../daily/days.js'],
  ['src/element/view/layers.ts', '../daily/days.js'],
  ['src/element/input/keys.ts', '../daily/days.js'],
  ['src/element/storage/names.ts', '../view/layers.js'],
]) {
  test(`ESLint refuses ${source} in ${filePath}`, async () => {
    const [{ messages }] = await eslint.lintText(`export type * from '${source}';`, {
      filePath,
    });
    assert.deepEqual(
      messages.map(({ ruleId }) => ruleId),
      ['import-x/no-restricted-paths'],
    );
  });
}
