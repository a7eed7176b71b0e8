// A phone, which only Chromium can pretend to be.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { findBrowsers, launch } from './browsers.js';
import { serve } from './server.js';

const chromium = findBrowsers().find(({ name }) => name === 'chrome');
const HEAD = `<!doctype html><html lang="en"><title>Phone</title><meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <script type="module" src="/dist/browser/spam-sweeper.js"></script>`;
export const WHOLE_PAGE = '<style>html, body { margin: 0; height: 100% }</style>';
export const APP = 'fit controls="counter clock mode hint menu new"';

const pages = {};
// With no test to run, nothing would close it.
const server = chromium && (await serve('.', pages));
let browser;
after(() => Promise.all([server?.close(), browser?.close()]));

/** Runs in the page. */
async function settle() {
  await customElements.whenDefined('spam-sweeper');
  for (let n = 0; n < 4; n++) {
    await document.querySelector('spam-sweeper').updateComplete;
    await new Promise(requestAnimationFrame);
  }
}

class Phone {
  constructor(page, devtools) {
    Object.assign(this, { page, devtools });
  }

  async open(body, [width, height]) {
    const path = `/page-${Object.keys(pages).length}`;
    pages[path] = { body: HEAD + body };
    await this.page.setViewport({ width, height, isMobile: true, hasTouch: true });
    await this.page.goto(server.url + path);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  settle() {
    return this.page.evaluate(settle);
  }

  inGame(work, ...values) {
    return this.page.$eval('spam-sweeper', work, ...values);
  }

  /** Null for what is not shown. */
  boxOf(selector) {
    return this.inGame(({ shadowRoot }, selector) => {
      const found = shadowRoot.querySelector(selector);
      const isShown = found?.checkVisibility({ visibilityProperty: true });
      return isShown ? found.getBoundingClientRect().toJSON() : null;
    }, selector);
  }

  async middleOf(selector) {
    const { x, y, width, height } = await this.boxOf(selector);
    return [x + width / 2, y + height / 2];
  }

  fingers(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async lift() {
    await this.fingers('touchEnd');
    await this.settle();
  }

  async tap(selector) {
    const point = await this.middleOf(selector);
    // Not one after the other, so that a busy machine makes no hold of it.
    await Promise.all([this.fingers('touchStart', point), this.lift()]);
  }

  /** Two fingers around a point, from one distance apart to another. */
  async pinch([x, y], from, to) {
    const apart = (gap) => [-1, 1].map((side) => [x + (side * gap) / 2, y]);
    await this.fingers('touchStart', ...apart(from));
    for (let n = 1; n <= 8; n++) {
      await this.fingers('touchMove', ...apart(from + ((to - from) * n) / 8));
    }
    await this.lift();
  }

  /** The name and the size of the cell there. */
  cellAt([x, y]) {
    return this.inGame(
      ({ shadowRoot }, x, y) => {
        const cell = shadowRoot.elementFromPoint(x, y);
        return { name: cell.ariaLabel, size: cell.offsetWidth };
      },
      x,
      y,
    );
  }

  async violations() {
    await this.page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    return this.inGame(async (game) => (await window.axe.run(game)).violations.map(({ id }) => id));
  }
}

export const cellAt = (row, column) =>
  `[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`;

/** A test with a phone of its own, where an uncaught error fails it. */
export function onPhone(name, work) {
  if (!chromium) return;
  test(name, async () => {
    browser ??= await launch(chromium);
    const context = await browser.createBrowserContext();
    try {
      const page = await context.newPage();
      const errors = [];
      page.on('pageerror', ({ message }) => errors.push(message));
      await work(new Phone(page, await page.createCDPSession()));
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  });
}
