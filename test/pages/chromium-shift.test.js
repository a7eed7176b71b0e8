// The layout shift that a visitor's browser reports, on pages whose scripts come late.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { examples } from '../support/docs.js';
import { inEachBrowser } from '../support/pages.js';
import { serveSite, valueOf } from '../support/site.js';

const MOST_SHIFT = 0.01;
const TEXT = `<p>${'More to read. '.repeat(200)}`;

const pasted = { body: '' };
/** What the next script waits for. The others of its page cannot run before it. */
let painted = null;
function admits(path) {
  if (!painted || !path.endsWith('.js')) return true;
  const wait = painted;
  painted = null;
  return wait;
}
const { url } = await serveSite({ '/sub/site/pasted.html': pasted }, admits);

function recordShifts() {
  window.shifts = [];
  new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
    type: 'layout-shift',
  });
}

const frames = (page) =>
  page.evaluate(async () => {
    for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame);
  });

/** No script runs before the page has been painted without it. */
async function assertSteady(first, address) {
  const page = await first.browserContext().newPage();
  await page.setViewport(first.viewport());
  let release;
  painted = new Promise((resolve) => (release = resolve));
  const loaded = page.goto(address);
  await page.waitForFunction(
    () => location.href !== 'about:blank' && document.readyState !== 'loading',
  );
  await frames(page);
  // A page that is painted while it is still being parsed moves by itself.
  await page.evaluate(recordShifts);
  release(true);
  await loaded;
  await page.waitForNetworkIdle({ idleTime: 100 });
  await page.$$eval('spam-sweeper', (games) =>
    Promise.all(games.map((game) => game.updateComplete)),
  );
  await frames(page);
  const { total, moved } = await page.evaluate(() => ({
    total: window.shifts.reduce((sum, { value }) => sum + value, 0),
    moved: window.shifts.flatMap(({ sources }) =>
      sources.map(({ node }) => node?.id || node?.nodeName),
    ),
  }));
  await page.close();
  assert.ok(total <= MOST_SHIFT, `a shift of ${total.toFixed(3)}, of ${moved.join(', ')}`);
}

function assertPastedSteady(page, html) {
  pasted.body = `<!doctype html><html lang="en">${html}${TEXT}`;
  return assertSteady(page, url('pasted.html'));
}

inEachBrowser('nothing jumps', (visit) => {
  for (const viewport of [
    { width: 390, height: 780, hasTouch: true },
    { width: 1280, height: 780 },
  ]) {
    const check = (name, test) =>
      it(`in ${name}, ${viewport.width} px wide`, () => visit(url('embed.html'), test, viewport));

    for (const { name, code } of examples('html').filter(({ name }) => /README|recipes/.test(name)))
      check(name, (page) => assertPastedSteady(page, code.replaceAll('"dist/', '"')));

    for (const name of [
      'index',
      'daily',
      'learn',
      'drills',
      'analyse',
      'embed',
      'examples/bot/index',
    ])
      check(`the site's ${name}.html`, (page) => assertSteady(page, url(`${name}.html`)));

    check("Embed's HTML for a board of its own in German", async (page) => {
      await page.select('#field-lang', 'de');
      await page.type('#field-rows', '7');
      await assertPastedSteady(page, await valueOf(page, '#html'));
    });
  }
});
