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

export async function clickCell(page, row, column, options, game = 'spam-sweeper') {
  // Without `visible`, Puppeteer waits for a mutation, and sees none inside a shadow root.
  const cell = await page.waitForSelector(
    `${game} >>> [aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`,
    { visible: true },
  );
  await cell.click(options);
}

/** Follows hints with the real mouse until the game ends, and returns how it ended. */
export async function playOut(page, game = 'spam-sweeper') {
  for (
    let hint;
    (hint = await page.$eval(game, (element) =>
      element.updateComplete.then(() => element.showHint()),
    ));
  ) {
    await clickCell(
      page,
      hint.row,
      hint.column,
      { button: hint.kind === 'mine' ? 'right' : 'left' },
      game,
    );
  }
  return (await stateOf(page, game)).status;
}
