// Runs every test, several programs at a time, and ends on one line of totals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowsers, wantsWebKit } from './support/browsers.js';
import { testFiles, UNIT_FOLDERS } from './support/test-files.js';
import { requireWebKit } from './support/webkit.js';

/** One more than there are cores, since a browser's tests spend much of their time waiting. */
const AT_ONCE = Math.min(availableParallelism() + 1, 6);

/** Whatever is missing is installed here, before two programs could try to at once. */
function prepareBrowsers() {
  try {
    if (wantsWebKit()) requireWebKit();
    return findBrowsers().map(({ name }) => name);
  } catch (error) {
    console.error(error.message);
    return process.exit(1);
  }
}

const browsers = prepareBrowsers();
console.log(`Testing in ${browsers.join(' and ')}.`);

function countTap(text) {
  const count = (name) => Number(new RegExp(`^# ${name} (\\d+)$`, 'm').exec(text)?.[1] ?? 0);
  return { passed: count('pass'), failed: count('fail') + count('cancelled') };
}

const titleOf = (files) => (files.length > 1 ? `${files[0]} and others` : files[0]);

const inNode = (files, browser) => ({
  title: [titleOf(files), browser],
  env: browser ? { BROWSERS: browser } : {},
  args: (report) => [
    '--test',
    '--test-concurrency=1',
    '--test-reporter=spec',
    '--test-reporter-destination=stdout',
    '--test-reporter=tap',
    `--test-reporter-destination=${report}`,
    ...files,
  ],
  count: countTap,
});

/** Each has a browser to itself, so its page keeps the focus. */
const inRunner = (files, browser) => ({
  title: [titleOf(files), browser],
  env: { BROWSERS: browser, FILES: files.join() },
  args: () => [
    'node_modules/@web/test-runner/dist/bin.js',
    '--config',
    'test/support/runner.config.js',
  ],
  count: JSON.parse,
});

const only = (pattern, folders) => testFiles(folders).filter((file) => pattern.test(file));
const except = (pattern, folders) => testFiles(folders).filter((file) => !pattern.test(file));
const inEach = (files) =>
  browsers.flatMap((browser) => files.map((file) => inNode([file], browser)));

/** The longest come first, so that none is left to run alone at the end. */
const jobs = [
  inNode(only(/install/, ['package'])),
  ...browsers.map((browser) => inRunner(except(/hint-instructions/, ['element']), browser)),
  ...browsers.map((browser) => inRunner(only(/hint-instructions/, ['element']), browser)),
  inNode(except(/install/, [...UNIT_FOLDERS, 'package'])),
  ...inEach(only(/app|site|standalone/, ['pages'])),
  ...(wantsWebKit() ? [inNode(testFiles(['webkit']))] : []),
  ...(browsers.includes('chrome') ? [inNode(only(/chromium/, ['pages']), 'chrome')] : []),
  ...inEach(except(/app|site|standalone|chromium/, ['pages'])),
];

const scratch = mkdtempSync(join(tmpdir(), 'spam-sweeper-'));
const totals = { passed: 0, failed: 0 };
/** These are printed last, since the end of a long log is the part that gets read. */
const failedLogs = [];

/** A runner that dies or finds nothing counts as a failure, whatever it has reported. */
async function run({ title, env, args, count }, report) {
  const began = Date.now();
  const child = spawn(process.execPath, args(report), {
    env: { ...process.env, ...env, TALLY_FILE: report },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  const [status] = await once(child, 'close');
  const { passed = 0, failed = 0 } = existsSync(report) ? count(readFileSync(report, 'utf8')) : {};
  const failures = failed || (status === 0 && passed > 0 ? 0 : 1);
  totals.passed += passed;
  totals.failed += failures;
  const seconds = Math.round((Date.now() - began) / 1000);
  const log = `\n# ${title.filter(Boolean).join(' in ')}: ${seconds} s\n${Buffer.concat(output)}`;
  if (failures > 0) failedLogs.push(log);
  else console.log(log);
}

const waiting = jobs.entries();
async function work() {
  for (const [n, job] of waiting) await run(job, join(scratch, `report-${n}`));
}
await Promise.all(Array.from({ length: AT_ONCE }, work));

rmSync(scratch, { recursive: true });
for (const log of failedLogs) console.log(log);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
