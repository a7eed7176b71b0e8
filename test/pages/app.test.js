// The two tags that must be finished products, on whole pages.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { clickCell, inEachBrowser, nextStep, pointOf, stateOf } from '../support/pages.js';
import { serve } from '../support/server.js';

const app = (more = '') =>
  `<spam-sweeper fit ${more} controls="counter clock mode hint menu new" storage-key="game"></spam-sweeper>`;
const DAILY =
  '<spam-sweeper seed="daily" time-zone="local" first-click="marked" difficulty="medium" controls="counter clock mode review share menu" storage-key="daily"></spam-sweeper>';
const box = (width, height, tag) =>
  `<div style="width:${width}px;${height ? `height:${height}px` : ''}">${tag}</div>`;
const BOXES = {
  banner: [box(970, 420, app('level="beginner"')), 1100, 900],
  sidebar: [box(300, 0, app()), 1100, 900],
  frame: [app(), 400, 400],
  'upright phone': [app('level="expert" rules="classic"'), 390, 844],
  'sideways phone': [app(), 640, 360],
  desktop: [app('level="expert"'), 1920, 1080],
};
const page = (body) => ({
  body: `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><script src="/dist/spam-sweeper.js"></script>${body}`,
});
const server = await serve('.', {
  '/app': page(app('size="6" mines="4" no-guess')),
  '/daily': page(DAILY),
  ...Object.fromEntries(Object.values(BOXES).map(([body], n) => [`/box-${n}`, page(body)])),
});
after(server.close);

const settle = (page) =>
  page.$eval('spam-sweeper', async (game) => {
    await game.updateComplete;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });

const outsideTheBox = (page) =>
  page.$eval('spam-sweeper', (game) => {
    const limits = [
      game.getBoundingClientRect(),
      game.parentElement.getBoundingClientRect(),
      new DOMRect(0, 0, innerWidth, innerHeight),
    ];
    const board = game.shadowRoot.querySelector('[part=board]').getBoundingClientRect();
    return [
      ...game.shadowRoot.querySelectorAll('[role=gridcell], button, [part=clock], [part=detail]'),
    ].flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const fits = (limit) =>
        left >= limit.left - 0.5 &&
        top >= limit.top - 0.5 &&
        right <= limit.right + 0.5 &&
        bottom <= limit.bottom + 0.5;
      return limits.every(fits) && (!element.matches('[role=gridcell]') || fits(board))
        ? []
        : (element.ariaLabel ?? element.textContent);
    });
  });

const HANDS = {
  async touch(page, { kind, row, column }) {
    const { mode } = await stateOf(page);
    if ((kind === 'mine') !== (mode === 'flag')) {
      await page.tap('spam-sweeper >>> [part~=mode]');
      await page.waitForFunction(
        (mode) => document.querySelector('spam-sweeper').state.mode !== mode,
        {},
        mode,
      );
    }
    await page.touchscreen.tap(...(await pointOf(page, row, column)));
  },
  async keyboard(page, { kind, row, column }) {
    const cursor = () =>
      page.$eval('spam-sweeper', (game) =>
        /row (\d+), column (\d+)/.exec(game.shadowRoot.activeElement?.ariaLabel)?.slice(1),
      );
    let at = await cursor();
    for (; !at; at = await cursor()) await page.keyboard.press('Tab');
    const [atRow, atColumn] = at;
    const walk = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
    for (const key of [
      ...walk(row + 1 - atRow, 'ArrowUp', 'ArrowDown'),
      ...walk(column + 1 - atColumn, 'ArrowLeft', 'ArrowRight'),
      kind === 'mine' ? 'f' : 'Enter',
    ]) {
      await page.keyboard.press(key);
    }
  },
};

inEachBrowser('an app from attributes', (visit) => {
  Object.entries(BOXES).forEach(([name, [, width, height]], n) => {
    it(`fits every cell and control in a ${name}`, () =>
      visit(
        `${server.url}/box-${n}`,
        async (page) => {
          await settle(page);
          assert.deepEqual(await outsideTheBox(page), []);
        },
        { width, height },
      ));
  });

  it('takes clicks and arrows as they look on a turned board, and follows a rotation', () =>
    visit(
      `${server.url}/box-3`,
      async (page) => {
        await settle(page);
        await clickCell(page, 3, 20, { button: 'right' });
        assert.equal(await page.$eval('spam-sweeper', (game) => game.view()[3][20]), 'F');
        const place = () =>
          page.$eval('spam-sweeper', (game) =>
            game.shadowRoot.activeElement.getBoundingClientRect().toJSON(),
          );
        const moved = {};
        for (const key of ['Down', 'Right', 'Up', 'Left']) {
          const before = await place();
          await page.keyboard.press(`Arrow${key}`);
          const { x, y, width } = await place();
          moved[key] = `${(x - before.x) / width},${(y - before.y) / width}`;
        }
        assert.deepEqual(moved, { Down: '0,1', Right: '1,0', Up: '0,-1', Left: '-1,0' });
        await page.setViewport({ width: 900, height: 390 });
        await settle(page);
        assert.deepEqual(
          { outside: await outsideTheBox(page), flags: (await stateOf(page)).flags },
          { outside: [], flags: 1 },
        );
      },
      { width: 390, height: 844 },
    ));

  for (const path of ['app', 'daily']) {
    for (const [device, play] of Object.entries(HANDS)) {
      it(`${path} is won by ${device} at 360 px, across a reload`, () =>
        visit(
          `${server.url}/${path}`,
          async (page) => {
            await settle(page);
            for (let moves = 0, step; moves < 200 && (step = await nextStep(page)); moves++) {
              await play(page, step);
              if (moves === 1)
                await nextStep(page)
                  .then(() => page.reload())
                  .then(() => settle(page));
            }
            const { played, won } = await page.$eval('spam-sweeper', (game) => game.records());
            assert.deepEqual({ played, won }, { played: 1, won: 1 });
          },
          { width: 360, height: 740 },
        ));
    }
  }
});
