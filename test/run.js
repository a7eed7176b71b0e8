// Runs every test, and ends on one line of totals.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowsers, wantsWebKit } from './support/browsers.js';
import { testFiles, UNIT_FOLDERS } from './support/test-files.js';

try {
  console.log(
    `Testing in ${findBrowsers()
      .map(({ name }) => name)
      .join(' and ')}.`,
  );
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), 'spam-sweeper-'));
const totals = { passed: 0, failed: 0 };

/** A runner that dies or finds nothing counts as a failure, whatever it has reported. */
function run(args, report, parse) {
  const env = { ...process.env, TALLY_FILE: report };
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit', env });
  const { passed = 0, failed = 0 } = existsSync(report) ? parse(readFileSync(report, 'utf8')) : {};
  totals.passed += passed;
  totals.failed += failed || (status === 0 && passed > 0 ? 0 : 1);
}

const files = testFiles([
  ...UNIT_FOLDERS,
  'package',
  'pages',
  ...(wantsWebKit() ? ['webkit'] : []),
]);
const tap = join(scratch, 'node.tap');
const reporters = [
  '--test-reporter=spec',
  '--test-reporter-destination=stdout',
  '--test-reporter=tap',
  `--test-reporter-destination=${tap}`,
];
// One file at a time: several start browsers, and packing may rebuild what the others read.
run(['--test', '--test-concurrency=1', ...reporters, ...files], tap, (text) => {
  const count = (name) => Number(new RegExp(`^# ${name} (\\d+)$`, 'm').exec(text)?.[1] ?? 0);
  return { passed: count('pass'), failed: count('fail') + count('cancelled') };
});

const runner = [
  'node_modules/@web/test-runner/dist/bin.js',
  '--config',
  'test/support/runner.config.js',
];
run(runner, join(scratch, 'browser.json'), JSON.parse);

rmSync(scratch, { recursive: true });
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
