import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SweeperError } from 'spam-sweeper/engine';
import { bundleSizes, gzipped } from '../support/first-load.js';

const EXPORTS = {
  'spam-sweeper': ['SpamSweeper'],
  'spam-sweeper/element': ['SpamSweeper'],
  'spam-sweeper/engine': ['Game'],
  'spam-sweeper/solver': ['generateNoGuess', 'hint', 'probabilities'],
  'spam-sweeper/formats': ['readGame', 'writeCode', 'writeMbf', 'writeRawvf'],
};

for (const [entry, names] of Object.entries(EXPORTS)) {
  test(`${entry} imports on a server, and exports just what it should`, async () => {
    const { SweeperError: error, ...rest } = await import(entry);
    assert.deepEqual([error === SweeperError, Object.keys(rest)], [true, names]);
  });
}

test('the first load leaves out the solver and the formats, and keeps its size', async () => {
  const { firstLoad, firstCode } = await bundleSizes();
  assert.ok(firstCode.includes('Game Over'));
  assert.doesNotMatch(firstCode, /already touches|interlocking|RawVF/);
  // The aim is 24 kB; docs/performance.md says what stands in the way. Only ever lower this.
  assert.ok(firstLoad <= 31_000, `${firstLoad} bytes`);
});

test("the one-file build is at most 48 kB gzipped, with Lit's licence notice", () => {
  const code = readFileSync('dist/spam-sweeper.js', 'utf8');
  assert.match(code, /Google LLC\s+\* SPDX-License-Identifier: BSD-3-Clause/);
  assert.ok(gzipped(code) <= 48_000, `${gzipped(code)} bytes`);
});
