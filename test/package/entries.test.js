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
    autosave: 10_800,
    buttons: 1200,
    coach: 17_500,
    daily: 15_600,
    deal: 7300,
    files: 12_300,
    fit: 4200,
    hard: 12_700,
    highlight: 700,
    keys: 1900,
    menu: 29_700,
    numbers: 600,
    odds: 9600,
    position: 13_400,
    practice: 22_200,
    records: 10_600,
    retry: 600,
    review: 28_700,
    scrolling: 3800,
    share: 21_600,
    summary: 29_700,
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
