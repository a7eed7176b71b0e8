import assert from 'node:assert/strict';
import { after, before, describe } from 'node:test';
import { findBrowsers, launch } from './browsers.js';

/** Leaves the tab as a new one would be. The games go first, since they save as they leave. */
async function tidy(page) {
  await page.evaluate(() => {
    document.documentElement.remove();
    localStorage.clear();
    sessionStorage.clear();
  });
  await page.goto('about:blank');
}

/**
 * Runs a suite in each browser. It gets `visit(url, test)`, where an uncaught error fails the test.
 * Tests share a tab, since a new one costs more than most tests do, until one fails or opens another.
 */
export function inEachBrowser(title, suite) {
  for (const kind of findBrowsers()) {
    describe(`${title} (${kind.name})`, () => {
      let browser;
      let spare;
      before(async () => (browser = await launch(kind)));
      after(() => browser?.close());
      suite(async (url, test, viewport = { width: 1100, height: 900 }) => {
        const page = spare ?? (await (await browser.createBrowserContext()).newPage());
        spare = undefined;
        const errors = [];
        const onError = (error) => errors.push(error.message);
        page.on('pageerror', onError);
        try {
          await page.setViewport(viewport);
          await page.goto(url);
          await test(page);
          assert.deepEqual(errors, []);
          if ((await page.browserContext().pages()).length > 1) return;
          await tidy(page.off('pageerror', onError));
          spare = page;
        } finally {
          if (!spare) await page.browserContext().close();
        }
      }, kind.name);
    });
  }
}

export const stateOf = (page, game = 'spam-sweeper') =>
  page.$eval(game, (element) => element.state);

/** Waits for something inside the game. It polls, since `waitForSelector` misses changes there. */
export const waitInGame = (page, selector) =>
  page.waitForFunction(
    (selector) => document.querySelector('spam-sweeper')?.shadowRoot?.querySelector(selector),
    {},
    selector,
  );

/** The same, for something to press. Its code may load on demand, and `fit` hides it until then. */
export const shownInGame = (page, selector) =>
  page.waitForFunction(
    (selector) => {
      const found = document.querySelector('spam-sweeper')?.shadowRoot?.querySelector(selector);
      // A radio button is itself transparent, over its label.
      const isDrawn = found?.parentElement.checkVisibility({ opacityProperty: true });
      return isDrawn && found.checkVisibility({ visibilityProperty: true }) && found;
    },
    {},
    selector,
  );

export async function clickInGame(page, selector) {
  await (await shownInGame(page, selector)).click();
}

export async function pressInGame(page, selector) {
  await (await shownInGame(page, selector)).focus();
  await page.keyboard.press('Enter');
}

/** Runs in the page: brings a cell into the window, and gives its middle once it is drawn. */
async function pointOfCell(selector, row, column) {
  for (;;) {
    const cell = document
      .querySelector(selector)
      ?.shadowRoot?.querySelector(`[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`);
    if (cell?.checkVisibility({ opacityProperty: true })) {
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

async function followHintsByScript(game) {
  for (let hint = await game.showHint(); hint; hint = await game.showHint()) {
    game.play(hint);
    await game.updateComplete;
  }
}

/**
 * Follows hints until the game ends, and returns how it ended. It uses the real mouse, or only for
 * the first `clicks` moves where the test is not about input.
 */
export async function playOut(page, game = 'spam-sweeper', { clicks = Infinity } = {}) {
  // One call for the hint and its place, since each call to Firefox takes tens of milliseconds.
  const nextClick = `(async (selector) => {
    const game = document.querySelector(selector);
    await game.updateComplete;
    const hint = await game.showHint();
    const point = hint && (await (${pointOfCell})(selector, hint.row, hint.column));
    return JSON.stringify(hint && { point, button: hint.kind === 'mine' ? 'right' : 'left' });
  })(${JSON.stringify(game)})`;
  for (let n = 0; n < clicks; n++) {
    const click = JSON.parse(await page.evaluate(nextClick));
    if (!click) break;
    await page.mouse.click(...click.point, { button: click.button });
  }
  await page.$eval(game, followHintsByScript);
  return (await stateOf(page, game)).status;
}

/** The solver reads the view, as a player would. The game itself is asked for no hint. */
export const nextStep = (page) =>
  page.$eval('spam-sweeper', async (game) => {
    await game.updateComplete;
    const { status, start, mines } = game.state;
    if (status === 'ready') return start ?? { row: 2, column: 2 };
    return status === 'playing' ? window.SpamSweeper.hint({ view: game.view(), mines }) : null;
  });

/** Presses the game's button, tab or day that has these words. */
export async function pressByName(page, words) {
  const found = await page.waitForFunction(
    (words) =>
      [...document.querySelector('spam-sweeper').shadowRoot.querySelectorAll('button, td')].find(
        (each) =>
          (each.getAttribute('aria-label') ?? each.textContent).includes(words) &&
          each.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
      ),
    {},
    words,
  );
  // A press by key is no second half of a double click on what the mouse pressed last.
  await found.focus();
  await page.keyboard.press('Enter');
}
