// From a right answer until the next drill is drawn, for a learner who takes a second to think.
import { join } from 'node:path';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { build } from 'vite';
import { findBrowsers, launch } from '../support/browsers.js';
import { rightMove } from '../support/drills.js';
import { serve } from '../support/server.js';
import { median } from './report.js';

const KINDS = ['one-number', '1-1', '1-2', '1-2-1', '1-2-2-1', 'hidden', 'chain', 'count', 'guess'];
const EACH = 11;

async function answer(game, move) {
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const [before, began] = [String(game.view()), performance.now()];
  game.play(move);
  while (String(game.view()) === before) await new Promise(requestAnimationFrame);
  await game.updateComplete;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}

export async function drills() {
  const folder = mkdtempSync(join(tmpdir(), 'spam-sweeper-'));
  await build({ logLevel: 'silent', build: { outDir: folder, emptyOutDir: true } });
  const server = await serve(folder, { '/sw.js': { body: '' } });
  const browser = await launch(findBrowsers()[0]);
  console.log(`The next drill, of ${EACH} of each kind`);
  for (const kind of KINDS) {
    const page = await browser.newPage();
    await page.goto(`${server.url}/drills.html#kind=${kind}`);
    const times = [];
    while (times.length < EACH)
      times.push(await page.$eval('spam-sweeper', answer, await rightMove(page)));
    console.log(
      `  ${kind.padEnd(12)}${Math.round(median(times))} ms, at most ${Math.round(Math.max(...times))} ms`,
    );
    await page.close();
  }
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
