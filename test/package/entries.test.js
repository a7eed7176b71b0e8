import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SweeperError } from 'spam-sweeper/engine';
import { bundleSizes, gzipped } from '../support/first-load.js';

/** Gzipped bytes. A feature's budget covers all that it adds to the first load. */
const BUDGETS = {
  firstLoad: 34_000,
  oneFile: 68_000,
  features: { autosave: 3000, keys: 1500, coach: 13_000, deal: 4500, files: 5500, odds: 8500 },
};

const EXPORTS = {
  'spam-sweeper': ['SpamSweeper'],
  'spam-sweeper/element': ['SpamSweeper'],
  'spam-sweeper/engine': ['Game'],
  'spam-sweeper/solver': ['generateNoGuess', 'grade', 'hint', 'probabilities', 'review'],
  'spam-sweeper/formats': ['readGame', 'writeCode', 'writeMbf', 'writeRawvf'],
};

for (const [entry, names] of Object.entries(EXPORTS)) {
  test(`${entry} imports on a server, and exports just what it should`, async () => {
    const { SweeperError: error, ...rest } = await import(entry);
    assert.deepEqual(
      { sameError: error === SweeperError, exports: Object.keys(rest) },
      { sameError: true, exports: names },
    );
  });
}

const { firstLoad, firstCode, features } = await bundleSizes();

test('the first load leaves out the solver and the formats, and keeps its size', () => {
  assert.ok(firstCode.includes('Game Over'));
  assert.doesNotMatch(firstCode, /already touches|interlocking|RawVF/);
  assert.ok(firstLoad <= BUDGETS.firstLoad, `${firstLoad} bytes`);
});

test('each feature has a budget, and keeps it', () => {
  assert.deepEqual(Object.keys(features).sort(), Object.keys(BUDGETS.features).sort());
  assert.deepEqual(
    Object.entries(features).filter(([name, bytes]) => bytes > BUDGETS.features[name]),
    [],
  );
});

test("the one-file build keeps its size, and Lit's licence notice", () => {
  const code = readFileSync('dist/spam-sweeper.js', 'utf8');
  assert.match(code, /Google LLC\s+\* SPDX-License-Identifier: BSD-3-Clause/);
  assert.ok(gzipped(code) <= BUDGETS.oneFile, `${gzipped(code)} bytes`);
});
