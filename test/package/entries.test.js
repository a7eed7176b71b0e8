import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SweeperError } from 'spam-sweeper/engine';
import { bundleSizes, gzipped, pictureCode } from '../support/first-load.js';

/** Gzipped bytes. A feature's budget covers all that it adds to the first load. */
const BUDGETS = {
  firstLoad: 48_500,
  browserFirstLoad: 46_900,
  /** With reserve.css. */
  barePage: 47_500,
  oneFile: 128_000,
  picture: 25_000,
  filesOfFeature: 8,
  features: {
    autosave: 14_800,
    buttons: 3300,
    checking: 28_500,
    coach: 25_800,
    daily: 14_800,
    deal: 9400,
    files: 14_300,
    fit: 12_500,
    form: 3300,
    hard: 16_400,
    highlight: 5900,
    keys: 5900,
    menu: 38_700,
    numbers: 5900,
    odds: 14_000,
    position: 20_500,
    question: 7800,
    records: 18_500,
    retry: 5900,
    review: 36_100,
    scrolling: 7400,
    share: 26_400,
    summary: 35_400,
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
  'spam-sweeper/verify': ['verify'],
  'spam-sweeper/picture': ['readPicture'],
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

const { firstLoad, firstCode, features, fileCounts } = await bundleSizes();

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

test('a bare tag and its reserve.css keep their size together', () => {
  const bytes = ['browser/spam-sweeper.js', 'reserve.css']
    .map((path) => gzipped(readFileSync(`dist/${path}`)))
    .reduce((a, b) => a + b);
  assert.ok(bytes <= BUDGETS.barePage, `${bytes} bytes`);
});

test('dist/browser names all the files of each feature in its main file', () => {
  const names = readdirSync('dist/browser').filter((name) => name !== 'spam-sweeper.js');
  const read = (name) => readFileSync(`dist/browser/${name}`, 'utf8');
  const importsOf = (stem) =>
    [
      ...read(names.find((name) => name.startsWith(`${stem}-`))).matchAll(/"\.\/(\w+)-\w{8}\.js"/g),
    ].map(([, name]) => name);
  const lists = [...read('spam-sweeper.js').matchAll(/loadAll\(`(.+?)`/g)].map(([, list]) =>
    list.split(' '),
  );
  assert.equal(lists.length, Object.keys(BUDGETS.features).length);
  for (const list of lists)
    assert.deepEqual(
      list.flatMap(importsOf).filter((name) => !list.includes(name)),
      [],
    );
});

test('through a bundler, a feature comes in few files', () => {
  assert.deepEqual(
    Object.entries(fileCounts).filter(([, count]) => count > BUDGETS.filesOfFeature),
    [],
  );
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

test('spam-sweeper/picture keeps its size, and no build of the element carries it', async () => {
  const code = await pictureCode();
  assert.ok(gzipped(code) <= BUDGETS.picture, `${gzipped(code)} bytes`);
  const refusal = /no Minesweeper board was found/;
  assert.match(code, refusal);
  const others = ['browser', 'chunks'].flatMap((folder) =>
    readdirSync(`dist/${folder}`).map((name) => `${folder}/${name}`),
  );
  assert.deepEqual(
    ['spam-sweeper.js', ...others].filter((path) =>
      refusal.test(readFileSync(`dist/${path}`, 'utf8')),
    ),
    [],
  );
});
