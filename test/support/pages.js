import assert from 'node:assert/strict';
import { after, before, describe } from 'node:test';
import { findBrowsers, launch } from './browsers.js';

/** Runs a suite in each browser. It gets `visit(url, test)`, where an uncaught error fails the test. */
export function inEachBrowser(title, suite) {
  for (const kind of findBrowsers()) {
    describe(`${title} (${kind.name})`, () => {
      let browser;
      before(async () => (browser = await launch(kind)));
      after(() => browser?.close());
      suite(async (url, test, viewport = { width: 1100, height: 900 }) => {
        const context = await browser.createBrowserContext();
        const page = await context.newPage();
        const errors = [];
        page.on('pageerror', (error) => errors.push(error.message));
        try {
          await page.setViewport(viewport);
          await page.goto(url);
          await test(page);
          assert.deepEqual(errors, []);
        } finally {
          await context.close();
        }
      }, kind.name);
    });
  }
}

export const stateOf = (page, game = 'spam-sweeper') =>
  page.$eval(game, (element) => element.state);

/** Runs in the page: brings a cell into the window, and gives its middle once it is drawn. */
async function pointOfCell(selector, row, column) {
  for (;;) {
    const cell = document
      .querySelector(selector)
      ?.shadowRoot?.querySelector(`[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`);
    if (cell?.offsetWidth > 0) {
      cell.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }
    await new Promise(requestAnimationFrame);
  }
}

export const pointOf = (page, row, column, game = 'spam-sweeper') =>
  page.evaluate(pointOfCell, game, row, column);

export async function clickCell(page, row, column, options, game = 'spam-sweeper') {
  await page.mouse.click(...(await pointOf(page, row, column, game)), options);
}

/** Follows hints with the real mouse until the game ends, and returns how it ended. */
export async function playOut(page, game = 'spam-sweeper') {
  // One call for the hint and its place, since each call to Firefox takes tens of milliseconds.
  const nextClick = `(async (selector) => {
    const game = document.querySelector(selector);
    await game.updateComplete;
    const hint = await game.showHint();
    const point = hint && (await (${pointOfCell})(selector, hint.row, hint.column));
    return JSON.stringify(hint && { point, button: hint.kind === 'mine' ? 'right' : 'left' });
  })(${JSON.stringify(game)})`;
  for (;;) {
    const click = JSON.parse(await page.evaluate(nextClick));
    if (!click) return (await stateOf(page, game)).status;
    await page.mouse.click(...click.point, { button: click.button });
  }
}
