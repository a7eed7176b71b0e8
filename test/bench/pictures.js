import { findBrowsers, launch } from '../support/browsers.js';
import { drawAndRead, READER } from '../support/read-in-page.js';
import { serve } from '../support/server.js';
import { madeUpGame } from '../support/skins.js';
import { median } from './report.js';

/** The tests use the seeds from 0 up. */
const FIRST_SEED = 10_000;
const COUNT = 300;

export async function pictures() {
  const server = await serve('.', { '/reader': { body: `<!doctype html>${READER}` } });
  const browser = await launch(findBrowsers()[0]);
  const page = await browser.newPage();
  await page.goto(`${server.url}/reader`);
  const counts = { exact: 0, 'wrong, with doubts': 0, 'wrong, with none': 0, refused: 0 };
  const times = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + COUNT; seed++) {
    const game = madeUpGame(seed);
    const { view, doubtful, ms } = await drawAndRead(page, game);
    if (view) times.push(ms);
    if (!view) counts.refused++;
    else if (view.join() === game.view.join()) counts.exact++;
    else counts[doubtful.length > 0 ? 'wrong, with doubts' : 'wrong, with none']++;
  }
  await browser.close();
  server.close();
  console.log(`Pictures, of ${COUNT} made-up games`);
  for (const [name, count] of Object.entries(counts)) console.log(`  ${count} ${name}`);
  console.log(
    `  ${Math.round(median(times))} ms as a rule, and ${Math.round(Math.max(...times))} ms at most`,
  );
}
