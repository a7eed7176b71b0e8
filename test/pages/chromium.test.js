// What only Chromium lets a test do: change the browser's settings, and touch with two fingers.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { findBrowsers, launch } from '../support/browsers.js';
import { examples } from '../support/docs.js';
import { clickInGame, waitInGame } from '../support/pages.js';
import { serve } from '../support/server.js';

const chromium = findBrowsers().find(({ name }) => name === 'chrome');
const body =
  '<!doctype html><meta charset="utf-8"><style>html{font-size:62.5%}</style><script src="/dist/spam-sweeper.js"></script><spam-sweeper board="!_.../.__.*/*_..." controls="odds"></spam-sweeper>';
const recipe = examples('html').find(({ code }) => code.includes('overscroll-behavior')).code;
const wide = (html) => ({
  body: `<!doctype html><meta name="viewport" content="width=device-width"><script src="/dist/spam-sweeper.js"></script>${html.replace('<spam-sweeper', '$& size="60"')}`,
});
const server = await serve('.', {
  '/': { body },
  '/recipe': wide(recipe),
  '/unguarded': wide(recipe.replace('overscroll-behavior-x: none;', '')),
});
after(server.close);

const browsers = new Map();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

/** Tests with the same settings share a browser, and each has a context of its own. */
function withSettings(name, settings, work) {
  if (!chromium) return;
  test(name, async () => {
    const { launchOptions } = chromium;
    const args = [...launchOptions.args, ...(settings ? [`--blink-settings=${settings}`] : [])];
    if (!browsers.has(settings)) {
      browsers.set(settings, await launch({ launchOptions: { ...launchOptions, args } }));
    }
    const context = await browsers.get(settings).createBrowserContext();
    try {
      const page = await context.newPage();
      await page.goto(server.url);
      await work(page);
    } finally {
      await context.close();
    }
  });
}

const styleOf = (page, selector, name) =>
  page.$eval(
    `spam-sweeper >>> ${selector}`,
    (element, name) => getComputedStyle(element)[name],
    name,
  );

withSettings('cells print with their colours', null, async (page) => {
  assert.equal(await styleOf(page, '[part~=cell-hidden]', 'printColorAdjust'), 'exact');
});

withSettings('the S stays dark when the browser darkens the page', null, async (page) => {
  const devtools = await page.createCDPSession();
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await devtools.send('Emulation.setEmulatedMedia', {
    features: [{ name: 'prefers-color-scheme', value: 'dark' }],
  });
  const png = await (await page.$('spam-sweeper >>> [part~=cell-defused] span')).screenshot();
  const darkest = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return Math.min(
        ...context.getImageData(0, 0, image.width, image.height).data.filter((_, n) => n % 4 === 0),
      );
    },
    [...png],
  );
  assert.ok(darkest < 60, `the darkest red is ${darkest}`);
});

withSettings(
  "a larger default font enlarges the text, whatever the page's root size",
  'defaultFontSize=24',
  async (page) => {
    assert.equal(await styleOf(page, '[part=detail]', 'fontSize'), '18.75px');
  },
);

for (const size of [16, 24]) {
  withSettings(
    `a minimum font size of ${size} clips no odds, and no lines overlap`,
    `minimumFontSize=${size}`,
    async (page) => {
      await clickInGame(page, '[part~=odds]');
      await waitInGame(page, '[part~=cell-danger]');
      const clipped = await page.$$eval('spam-sweeper >>> [part=odds-value]', (values) =>
        values.flatMap((value) => {
          const range = document.createRange();
          range.selectNodeContents(value);
          return range.getBoundingClientRect().width > value.parentElement.offsetWidth
            ? value.textContent
            : [];
        }),
      );
      assert.deepEqual(clipped, []);
      assert.ok(parseFloat(await styleOf(page, '[part=detail]', 'lineHeight')) > size);
    },
  );
}

// In a tab of its own: after two emulated fingers, a tab's next page gets no touch events.
withSettings('two thumbs that overlap both play, and so does the next hold', null, async (page) => {
  const devtools = await page.createCDPSession();
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = async (id, row, column) => {
    const { x, y } = await (
      await page.$(`spam-sweeper >>> [aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`)
    ).clickablePoint();
    return { x, y, id };
  };
  const [left, right, third] = [
    await finger(0, 1, 0),
    await finger(1, 0, 4),
    await finger(0, 2, 0),
  ];
  await touch('touchStart', left);
  await touch('touchStart', left, right);
  await touch('touchEnd', left);
  await touch('touchEnd');
  await touch('touchStart', third);
  await page.waitForFunction(() => document.querySelector('spam-sweeper').state.flags === 2);
  await touch('touchEnd');
  assert.deepEqual(await page.$eval('spam-sweeper', (game) => game.view()), [
    'S1??1',
    '220??',
    'S1???',
  ]);
});

for (const [what, gapMs, longPress, moves] of [
  ['two fingers that land to pinch play nothing', 20, 0, 0],
  ['a finger that rests until another lands plays nothing', 300, 100, 0],
  ['two thumbs that take turns both play', 120, 0, 2],
]) {
  withSettings(`on a board that scrolls, ${what}`, null, async (page) => {
    await page.$eval(
      'spam-sweeper',
      async (game, longPress) => {
        Object.assign(game, { board: null, size: 100, rules: 'classic', mode: 'flag', longPress });
        navigator.vibrate = () => (window.isHeld = true);
        addEventListener('pointerup', () => (window.lifted = (window.lifted ?? 0) + 1));
        await game.updateComplete;
      },
      longPress,
    );
    // The touches carry their own times, which must lie in the life of the page.
    await page.waitForFunction(() => performance.now() > 1000);
    const devtools = await page.createCDPSession();
    const began = Date.now() - 1000;
    const touch = (type, ms, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: (began + ms) / 1000,
      });
    const [left, right] = [100, 400].map((x, id) => ({ x, y: 200, id }));
    await touch('touchStart', 0, left);
    if (longPress > 0) await page.waitForFunction(() => window.isHeld);
    await touch('touchStart', gapMs, left, right);
    await touch('touchEnd', gapMs + 100);
    await page.waitForFunction(() => window.lifted === 2);
    assert.equal(await page.$eval('spam-sweeper', (game) => game.stats().clicks), moves);
  });
}

withSettings(
  "a swipe past the board's edge goes back, but not on the manual's page",
  null,
  async (page) => {
    async function swipe(from, to) {
      await page.touchscreen.touchStart(from, 300);
      for (let n = 1; n <= 16; n++)
        await page.touchscreen.touchMove(from + ((to - from) * n) / 16, 300);
      await page.touchscreen.touchEnd();
    }
    async function swipePastEdgeOf(path) {
      await page.goto(server.url + path);
      await waitInGame(page, '.edges');
      await swipe(40, 360);
    }
    await page.setViewport({ width: 390, height: 700, hasTouch: true, isMobile: true });
    await swipePastEdgeOf('/unguarded');
    await page.waitForFunction(() => location.pathname === '/');
    await swipePastEdgeOf('/recipe');
    await swipe(360, 40);
    await waitInGame(page, '.edges .left');
    assert.equal(page.url(), `${server.url}/recipe`);
  },
);
