// The tests that need no browser. With --watch they run again on each save.
import { spawnSync } from 'node:child_process';
import { watch } from 'node:fs';
import { build } from 'vite';
import { testFiles, UNIT_FOLDERS } from './support/test-files.js';

async function run() {
  try {
    // The rest of dist stays, so that a page or a test that uses it keeps working.
    await build({ mode: 'modules', logLevel: 'warn', build: { emptyOutDir: false } });
  } catch (error) {
    console.error(error.message);
    return 1;
  }
  const args = ['--test', '--test-reporter=spec', ...testFiles(UNIT_FOLDERS)];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status;
}

process.exitCode = await run();

if (process.argv.includes('--watch')) {
  let timer;
  let running = Promise.resolve();
  // An editor may write a file several times for one save.
  const runSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => (running = running.then(run)), 100);
  };
  for (const folder of ['src', 'test']) watch(folder, { recursive: true }, runSoon);
  console.log('Watching src and test.');
}
