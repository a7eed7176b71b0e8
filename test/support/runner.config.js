// Web Test Runner, with real input: the tests drive the browser's own mouse, keys and touch screen.
import { writeFileSync } from 'node:fs';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { findBrowsers } from './browsers.js';
import { freePort } from './server.js';

const devtools = new WeakMap();

async function perform(page, [device, method, ...args]) {
  if (device === 'page') return void (await page[method](...args));
  if (device !== 'devtools') return void (await page[device][method](...args));
  if (!devtools.has(page)) devtools.set(page, await page.createCDPSession());
  await devtools.get(page).send(method, ...args);
}

const drive = {
  name: 'drive',
  async executeCommand({ command, payload, session }) {
    if (command !== 'drive') return undefined;
    for (const step of payload) await perform(session.browser.getPage(session.id), step);
    return true;
  },
};

/** The tests run against the build, under the names that users import. */
const builtPackage = {
  name: 'built-package',
  resolveImport({ source }) {
    const [whole, entry = 'index'] = /^spam-sweeper(?:\/(\w+))?$/.exec(source) ?? [];
    return whole && `/dist/${entry}.js`;
  },
};

const LIST = 'const underWay = (work) => ((window.underWay ??= []).push(work), work);';
const IN_SLICES = 'async function inSlices(';

/**
 * Lists each feature that is on its way, and all work in slices, in `window.underWay`, so that input
 * can wait for them. No such work ends in the task that began it, as on a busy machine.
 */
const listedWork = {
  name: 'listed-work',
  transform({ path, body }) {
    if (path === '/dist/chunks/element.js')
      return LIST + body.replace(/import\("[^"]+"\)/g, 'underWay($&)');
    if (!path.startsWith('/dist/chunks/') || !body.includes(IN_SLICES)) return undefined;
    const late = 'const inSlices = (...job) => underWay(runSlices(...job).finally(nextTask));';
    return LIST + late + body.replace(IN_SLICES, 'async function runSlices(');
  },
};

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

const tally = {
  stop({ sessions }) {
    const tests = sessions.flatMap(({ testResults }) => testsOf(testResults));
    const passed = tests.filter((test) => test.passed).length;
    const broken = sessions.filter(({ errors }) => errors.length > 0).length;
    const counts = JSON.stringify({ passed, failed: tests.length - passed + broken });
    if (process.env.TALLY_FILE) writeFileSync(process.env.TALLY_FILE, counts);
  },
};

export default {
  rootDir: process.cwd(),
  files: process.env.FILES?.split(',') ?? 'test/element/*.test.js',
  // Only this spelling binds loopback alone.
  hostname: 'LOCALHOST',
  // Runners that start together would all choose the usual one.
  port: await freePort(),
  // Focus and keys need the one page in front.
  concurrency: 1,
  concurrentBrowsers: 1,
  nodeResolve: { exportConditions: ['browser'] },
  plugins: [builtPackage, listedWork, drive],
  browsers: findBrowsers().map(({ launchOptions }) => chromeLauncher({ puppeteer, launchOptions })),
  reporters: [defaultReporter({ reportTestProgress: false }), tally],
  filterBrowserLogs: ({ args }) => !/Lit is in dev mode/.test(args[0]),
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 300_000,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
};
