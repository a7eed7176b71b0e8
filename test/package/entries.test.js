import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SweeperError } from 'spam-sweeper/engine';
import { bundleSizes, gzipped } from '../support/first-load.js';

/** Gzipped bytes. A feature's budget covers all that it adds to the first load. */
const BUDGETS = {
  firstLoad: 48_500,
  browserFirstLoad: 46_900,
  oneFile: 128_000,
  features: {
    autosave: 13_000,
    buttons: 2100,
    coach: 18_900,
    daily: 16_100,
    deal: 8300,
    files: 13_000,
    fit: 10_600,
    hard: 13_600,
    highlight: 700,
    keys: 4000,
    menu: 32_200,
    numbers: 1800,
    odds: 11_400,
    position: 15_700,
    practice: 23_100,
    records: 12_500,
    retry: 700,
    review: 32_000,
    scrolling: 5500,
    share: 23_700,
    summary: 31_200,
  },
};

const EXPORTS = {
  'spam-sweeper': ['SpamSweeper', 'registerLocale'],
  'spam-sweeper/element': ['SpamSweeper', 'registerLocale'],
  'spam-sweeper/engine': ['Game'],
  'spam-sweeper/solver': [
    'generateNoGuess',
    'grade',
    'hint',
    'layoutFor',
    'probabilities',
    'review',
  ],
  'spam-sweeper/formats': ['readGame', 'readPosition', 'writeCode', 'writeMbf', 'writeRawvf'],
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

test('dist/browser starts from one file, which keeps its size', () => {
  const code = readFileSync('dist/browser/spam-sweeper.js', 'utf8');
  assert.doesNotMatch(code, /\bimport\s*[{"'*]/);
  assert.ok(gzipped(code) <= BUDGETS.browserFirstLoad, `${gzipped(code)} bytes`);
});

test('each feature has a budget, and keeps it', () => {
  assert.deepEqual(Object.keys(features).sort(), Object.keys(BUDGETS.features).sort());
  assert.deepEqual(
    Object.entries(features).filter(([name, bytes]) => bytes > BUDGETS.features[name]),
    [],
  );
});

test('no style needs :has(), which Firefox 115 lacks', () => {
  assert.doesNotMatch(readFileSync('dist/spam-sweeper.js', 'utf8'), /:has\(/);
});

test("the one-file build keeps its size, and its libraries' licence notices", () => {
  const code = readFileSync('dist/spam-sweeper.js', 'utf8');
  assert.match(code, /Google LLC\s+\* SPDX-License-Identifier: BSD-3-Clause/);
  assert.match(code, /Exodus Movement\. MIT License/);
  assert.ok(gzipped(code) <= BUDGETS.oneFile, `${gzipped(code)} bytes`);
});
