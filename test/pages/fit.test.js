// `fit` in the boxes that pages give it, and the player's place on a board that scrolls there.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { clickCell, clickInGame, inEachBrowser, stateOf, waitInGame } from '../support/pages.js';
import { serve } from '../support/server.js';

const HEAD =
  '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
// It fetches `fit` after its first drawing, as a bundler's build does.
const SCRIPT = '<script type="module" src="/dist/browser/spam-sweeper.js"></script>';
const app = (more = '') =>
  `<spam-sweeper fit ${more} controls="counter clock mode hint menu new" storage-key="game"></spam-sweeper>`;

const pages = {};
/** What the request for the code of `fit` waits for. */
let fitArrives = true;
const server = await serve('.', pages, (path) => !path.includes('/fit-') || fitArrives);
after(server.close);

function urlOf(body) {
  const path = `/page-${Object.keys(pages).length}`;
  pages[path] = { body: HEAD + SCRIPT + body };
  return server.url + path;
}

const wholePage = (more) => urlOf(`<body style="margin:0;height:100dvh">${app(more)}`);

const settle = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined('spam-sweeper');
    const game = document.querySelector('spam-sweeper');
    // Until the code for `fit` has come, no board is shown.
    while (game.fit && !game.shadowRoot.querySelector('[part=frame][style*=px]')) {
      await new Promise(requestAnimationFrame);
    }
    for (let n = 0; n < 4; n++) {
      await game.updateComplete;
      await new Promise(requestAnimationFrame);
    }
  });

/** How many of these lie wholly inside the element, the window and any box that scrolls them. */
const countInSight = (page, selector) =>
  page.$eval(
    'spam-sweeper',
    (game, selector) =>
      [...game.shadowRoot.querySelectorAll(selector)].filter((element) => {
        const { left, top, right, bottom, width } = element.getBoundingClientRect();
        const around = [
          game,
          game.parentElement,
          element.closest('[part=board], [part=message]') ?? game,
        ];
        const limits = around.map((each) => each.getBoundingClientRect());
        return [...limits, new DOMRect(0, 0, innerWidth, innerHeight)].every(
          (limit) =>
            width > 0 &&
            left > limit.left - 1 &&
            top > limit.top - 1 &&
            right < limit.right + 1 &&
            bottom < limit.bottom + 1,
        );
      }).length,
    selector,
  );

const cellAt = (row, column) => `[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`;

async function resize(page, width, height) {
  await page.setViewport({ width, height });
  await page.waitForFunction((width) => innerWidth === width, {}, width);
  await settle(page);
}

inEachBrowser('fit', (visit) => {
  const PHONE = { width: 360, height: 700 };

  it('turns expert on a phone to show at least 400 cells', () =>
    visit(
      urlOf(app('level="expert"')),
      async (page) => {
        await settle(page);
        const shown = await countInSight(page, '[role=gridcell]');
        assert.ok(shown >= 400, `${shown} cells`);
      },
      PHONE,
    ));

  it('turns a board too large to draw whole, and plays the cell that is pressed', () =>
    visit(
      wholePage('rows="12" columns="200" rules="classic"'),
      async (page) => {
        await settle(page);
        await page.$eval('spam-sweeper >>> [part=board]', (board) => board.scrollTo(0, 2000));
        await settle(page);
        await clickCell(page, 2, 110, { button: 'right' });
        const { x, y } = await page.$eval(`spam-sweeper >>> ${cellAt(2, 110)}`, (cell) => {
          const [own, all] = [cell, cell.closest('[role=rowgroup]')].map((each) =>
            each.getBoundingClientRect(),
          );
          return { x: (own.x - all.x) / own.width, y: (own.y - all.y) / own.width };
        });
        const symbol = await page.$eval('spam-sweeper', (game) => game.view()[2][110]);
        assert.deepEqual({ x, y, symbol }, { x: 9, y: 110, symbol: 'F' });
      },
      PHONE,
    ));

  it('keeps the last move in view through a turn, a resize, larger cells, a pause, a reload and the end', () =>
    visit(
      wholePage(`board="${`${'.*'.repeat(15)}/`.repeat(24)}" rules="classic"`),
      async (page) => {
        await settle(page);
        await clickCell(page, 21, 26);
        const steps = {
          turn: () => resize(page, 700, 360),
          resize: () => resize(page, 560, 340),
          'turn back': () => resize(page, 360, 700),
          async 'larger cells'() {
            await clickInGame(page, '[part~=menu]');
            await clickInGame(page, '#tab-settings');
            await clickInGame(page, '[name=cells][value="56"]');
            await page.keyboard.press('Escape');
          },
          pause: () =>
            page.$eval(
              'spam-sweeper',
              (game) => game.pause() && game.updateComplete.then(() => game.resume()),
            ),
          reload: () => page.reload(),
          end: () => clickCell(page, 21, 27),
          'turn after the end': () => resize(page, 700, 360),
        };
        for (const [name, step] of Object.entries(steps)) {
          await step();
          await settle(page);
          const cell = name.endsWith('end') ? '[part~=cell-exploded]' : cellAt(21, 26);
          assert.equal(await countInSight(page, cell), 1, name);
        }
      },
      PHONE,
    ));

  it('does not pull back a player who has panned away', () =>
    visit(
      wholePage('size="100" rules="classic"'),
      async (page) => {
        await settle(page);
        await clickCell(page, 2, 2, { button: 'right' });
        await page.$eval('spam-sweeper >>> [part=board]', (board) => board.scrollTo(1000, 1000));
        await settle(page);
        await resize(page, 362, 640);
        assert.equal(await countInSight(page, cellAt(60, 58)), 1);
      },
      PHONE,
    ));

  for (const [name, body] of Object.entries({
    'under fit': wholePage('size="100" rules="classic"'),
    'without fit': urlOf(
      '<spam-sweeper size="100" rules="classic" storage-key="game"></spam-sweeper>',
    ),
  })) {
    it(`returns after a reload to where the player had panned, ${name}`, () =>
      visit(
        body,
        async (page) => {
          await settle(page);
          await clickCell(page, 2, 2, { button: 'right' });
          await page.$eval('spam-sweeper >>> [part=board]', (board) => board.scrollTo(900, 700));
          await settle(page);
          // The code for scrolling comes first, and sees the board before it is fitted.
          let release;
          fitArrives = new Promise((resolve) => (release = resolve));
          await page.reload({ waitUntil: 'domcontentloaded' });
          await waitInGame(page, '.edges').finally(() => release(true));
          await settle(page);
          const place = await page.$eval('spam-sweeper >>> [part=board]', (board) => [
            board.scrollLeft,
            board.scrollTop,
          ]);
          assert.deepEqual(place.map(Math.round), [900, 700]);
        },
        PHONE,
      ));
  }

  it('zooms by Ctrl with the wheel, and by + and −', () =>
    visit(wholePage('level="expert"'), async (page) => {
      await settle(page);
      const sizes = [];
      const note = async () => {
        await settle(page);
        sizes.push(
          await page.$eval('spam-sweeper >>> [role=gridcell]', (cell) => cell.offsetWidth),
        );
      };
      await clickCell(page, 8, 15);
      await note();
      await page.mouse.move(400, 400);
      await page.keyboard.down('Control');
      await page.mouse.wheel({ deltaY: -100 });
      await page.keyboard.up('Control');
      await waitInGame(page, '.edges');
      await note();
      for (const key of ['=', '-', '-', '-']) {
        await page.keyboard.press(key);
        await note();
      }
      assert.deepEqual(sizes, [36, 43, 52, 43, 36, 36]);
    }));

  for (const [name, body, status] of [
    ['takes the keys with no click first where it is the whole page', wholePage(), 'playing'],
    ['leaves the keys to a page that scrolls', urlOf(`${app()}<p style="height:200vh">`), 'ready'],
    [
      'leaves the keys to a page of which it is a part',
      urlOf(`<div style="height:300px">${app()}</div>`),
      'ready',
    ],
  ]) {
    it(name, () =>
      visit(body, async (page) => {
        await settle(page);
        await page.keyboard.press('Enter');
        assert.equal((await stateOf(page)).status, status);
      }),
    );
  }

  it('shows a marked start from the first, and the way back from a new game', () =>
    visit(
      wholePage('level="expert" first-click="marked" seed="3"'),
      async (page) => {
        for (let seed = 0; seed < 12; seed++) {
          await settle(page);
          assert.equal(await countInSight(page, '[part~=cell-start]'), 1, `before seed ${seed}`);
          await page.$eval(
            'spam-sweeper',
            (game, seed) => game.replaceWith(Object.assign(game.cloneNode(), { seed })),
            seed,
          );
        }
        await settle(page);
        await clickInGame(page, '[part~=cell-start]');
        await clickInGame(page, '[part~=new]');
        await settle(page);
        assert.equal(await countInSight(page, '[part~=take-back]'), 1);
      },
      { width: 640, height: 300 },
    ));

  for (const [width, height] of [
    [300, 250],
    [728, 90],
    [320, 100],
    [160, 600],
  ]) {
    it(`has its controls, its message and a board to play in ${width} × ${height}`, () =>
      visit(
        urlOf(`<div style="width:${width}px;height:${height}px">${app()}</div>`),
        async (page) => {
          await settle(page);
          const count = (selector) => countInSight(page, selector);
          const title = await page.$eval(
            'spam-sweeper >>> [part=title]',
            (element) => element.offsetHeight,
          );
          assert.deepEqual(
            {
              controls: await count('[part=toolbar] :is(button, [part=counter], [part=clock])'),
              message: await count('[part=title], [part=detail]'),
              board: await count('[part=board]'),
              hasCells: (await count('[role=gridcell]')) >= 20,
              titleIsShort: title < 50,
            },
            { controls: 6, message: 2, board: 1, hasCells: true, titleIsShort: true },
          );
          await clickCell(page, 1, 1);
          await clickInGame(page, '[part~=new]');
          await settle(page);
          assert.equal(await count('[part~=take-back]'), 1);
          await clickInGame(page, '[part~=menu]');
          await clickInGame(page, '[name=size][value=beginner]');
          await clickInGame(page, '[part=panel] .primary');
          assert.equal((await stateOf(page)).rows, 9);
        },
      ));

    it(`gives a frame of ${width} × ${height} nothing to scroll`, () => {
      const frame = `<iframe width="${width}" height="${height}" src="${wholePage()}"></iframe>`;
      return visit(urlOf(frame), async (page) => {
        const [inner] = page.mainFrame().childFrames();
        await waitInGame(inner, '.edges button');
        await settle(inner);
        const sizes = await inner.$eval('html', (html) => [
          [html.clientWidth, html.clientHeight],
          [html.scrollWidth, html.scrollHeight],
        ]);
        assert.deepEqual(sizes, [
          [width, height],
          [width, height],
        ]);
      });
    });
  }

  for (const [name, open] of Object.entries({
    'a dialog': '<dialog open>',
    'a float': '<div style="float:right">',
    'an auto column': '<div style="display:grid;grid-template-columns:1fr auto"><p>Text</p>',
  })) {
    it(`takes its natural width in ${name}`, () =>
      visit(urlOf(open + app()), async (page) => {
        await settle(page);
        const width = await page.$eval('spam-sweeper', (game) => game.offsetWidth);
        assert.deepEqual(
          { width, cells: await countInSight(page, '[role=gridcell]') },
          { width: 422, cells: 144 },
        );
      }));
  }

  const FOLLOW = `<script>new ResizeObserver(() => (frameElement.style.height = document.body.offsetHeight + 'px')).observe(document.body)</script>`;
  const inFrame = (style, body) =>
    urlOf(`<iframe style="width:600px;border:0;${style}" src="${urlOf(body)}"></iframe>`);

  for (const [name, style, margin] of [
    ['no height', '', 0],
    ['a first height', 'height:300px', 0],
    ['margins', 'height:300px', 8],
  ]) {
    it(`lets a frame with ${name} grow with its content`, () =>
      visit(
        inFrame(
          style,
          `<body style="margin:0 ${margin}px;padding:${margin}px 0">${app()}${FOLLOW}`,
        ),
        async (page) => {
          const frame = page.frames()[1];
          await frame.waitForFunction(
            () => document.querySelector('spam-sweeper').state && innerHeight > 500,
          );
          await settle(frame);
          assert.equal(await countInSight(frame, '[role=gridcell], [part=detail]'), 145);
          assert.ok((await frame.evaluate(() => innerHeight)) < 620);
        },
      ));
  }

  it('stays inside a frame of a fixed height', () =>
    visit(inFrame('height:250px', `<body style="margin:0">${app()}`), async (page) => {
      const frame = page.frames()[1];
      await settle(frame);
      assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight), 250);
    }));

  it("is reached through a focus trap that sees no shadow root, by the manual's lines", () =>
    visit(
      urlOf(`<div id="trap"><button autofocus>Close</button><spam-sweeper></spam-sweeper><span tabindex="0"></span></div>
        <script>trap.onkeydown = (event) => {
          const stops = [...trap.querySelectorAll('button, [tabindex]')];
          if (event.key !== 'Tab' || document.activeElement !== stops.at(-1)) return;
          event.preventDefault();
          stops[0].focus();
        }</script>`),
      async (page) => {
        await settle(page);
        await page.focus('button');
        const stops = [];
        for (let n = 0; n < 6; n++) {
          await page.keyboard.press('Tab');
          stops.push(
            await page.evaluate(
              () =>
                document.activeElement.shadowRoot?.activeElement.part[1] ??
                document.activeElement.localName,
            ),
          );
        }
        assert.deepEqual(stops, ['mode', 'hint', 'new', 'cell-hidden', 'span', 'button']);
      },
    ));
});
