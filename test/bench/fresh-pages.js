import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowsers, launch } from '../support/browsers.js';
import { serve } from '../support/server.js';

/** Isolation gives the page a finer clock. */
const HEADERS = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** `run` gets a function that does each of its rounds in a page that has run nothing before. */
export async function inFreshPages(title, html, run) {
  const body = `<!doctype html><meta charset="utf-8">${html}`;
  const server = await serve('.', { '/': { body, headers: HEADERS } });
  const browser = await launch(findBrowsers()[0]);
  const rounds = async (count, work, ...args) => {
    const results = [];
    for (let n = 0; n < count; n++) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      await page.setViewport({ width: 1280, height: 720 });
      await page.goto(server.url);
      // The browser's own start-up work would share the cores.
      await sleep(1500);
      results.push(await page.evaluate(work, ...args));
      await context.close();
    }
    return results;
  };
  try {
    console.log(`${title} in ${await browser.version()} at 1280×720, medians of fresh pages`);
    await run(rounds);
  } finally {
    await browser.close();
    server.close();
  }
}
