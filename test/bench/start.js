// What a visitor on a slow phone waits for, from the request for the page to a playable board.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { findBrowsers, launch } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { median } from './report.js';

const ROUNDS = 15;
const SLOW_NETWORK = { download: 200_000, upload: 94_000, latency: 150 };
const CPU_SLOWDOWN = 4;

const PEER_FILE = 'node_modules/minesweeper-for-web/dist/custom-element.js';
const ours = (attributes) =>
  `<link rel="stylesheet" href="/dist/reserve.css"><script type="module" src="/dist/browser/spam-sweeper.js"></script><h1>A game</h1><spam-sweeper ${attributes}></spam-sweeper>`;
const peer = (rows, columns, mines) =>
  `<script type="module" src="/${PEER_FILE}"></script><h1>A game</h1><minesweeper-game rows="${rows}" columns="${columns}" bombs="${mines}"></minesweeper-game>`;

const PAGES = {
  'the bare tag': ours(''),
  'the peer at 12×12': peer(12, 12, 20),
  expert: ours('level="expert" rules="classic"'),
  'the peer at expert': peer(16, 30, 99),
  'a daily puzzle': ours(
    'seed="daily" time-zone="local" first-click="marked" difficulty="medium" controls="counter clock mode review share menu" storage-key="daily"',
  ),
};
const COMPARISONS = [
  ['the bare tag', 'the peer at 12×12'],
  ['expert', 'the peer at expert'],
  ['a daily puzzle', 'the bare tag'],
];

const zipped = (text) => ({
  body: gzipSync(text, { level: 9 }),
  headers: { 'content-encoding': 'gzip' },
});

function routes() {
  const scripts = readdirSync('dist/browser').map((name) => `dist/browser/${name}`);
  const head =
    '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
  return Object.fromEntries([
    ...[PEER_FILE, 'dist/reserve.css', ...scripts].map((path) => [
      `/${path}`,
      zipped(readFileSync(path)),
    ]),
    ...Object.values(PAGES).map((body, n) => [
      `/${n}`,
      zipped(`${head}${body}<p>${'More to read. '.repeat(200)}`),
    ]),
  ]);
}

/** Runs in the page. The wait ends with a painted board whose code has all arrived. */
function timeStart() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const drawnGame = () =>
    [...document.querySelectorAll('spam-sweeper, minesweeper-game')].find(({ shadowRoot }) =>
      shadowRoot?.querySelector('[role=gridcell], .sweeper-field'),
    );
  async function wait() {
    while (!drawnGame()) await painted();
    await drawnGame().updateComplete;
    await painted();
    const files = performance.getEntriesByType('resource');
    const bytes = files.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    return { ms: performance.now(), files: files.length, bytes };
  }
  window.started = wait();
}

async function visit(browser, url) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 390, height: 780, hasTouch: true });
  await page.emulateNetworkConditions(SLOW_NETWORK);
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
  await page.evaluateOnNewDocument(timeStart);
  await page.goto(url);
  const result = await page.evaluate(() => window.started);
  await context.close();
  return result;
}

export async function start() {
  const server = await serve('.', routes());
  const browser = await launch(findBrowsers()[0]);
  const names = Object.keys(PAGES);
  const visits = Object.fromEntries(names.map((name) => [name, []]));
  try {
    console.log(`The start on a slow phone in ${await browser.version()}, medians of first visits`);
    // In turns, so that a slow spell of the machine falls on every page.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [n, name] of names.entries())
        visits[name].push(await visit(browser, `${server.url}/${n}`));
    }
  } finally {
    await browser.close();
    server.close();
  }
  const msOf = (name) => median(visits[name].map(({ ms }) => ms));
  for (const [name, other] of COMPARISONS) {
    const [{ files, bytes }] = visits[name];
    console.log(
      `  ${name.padEnd(16)}${msOf(name).toFixed(0)} ms, ${files} files, ${(bytes / 1000).toFixed(1)} kB;`,
      `${other} ${msOf(other).toFixed(0)} ms: ${(msOf(name) / msOf(other)).toFixed(2)} of the time`,
    );
  }
}
