import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { innerNames } from '../support/inner-names.js';

test('the builds shorten no name that is public, stored or the platform’s', () => {
  const inner = innerNames();
  const shortened = JSON.parse(readFileSync('vite.short-names.json', 'utf8'));
  assert.deepEqual(
    shortened.filter((name) => !inner.includes(name)),
    [],
    'Run node test/bench/list-short-names.js',
  );
  for (const name of ['elapsedMs', 'roundId', 'bestStreak', 'showHint', 'hintSafe', 'scrollTop'])
    assert.ok(!inner.includes(name), name);
});
