// reserve.css repeats the sums that give the card its size, and these tests hold the two together.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { inEachBrowser } from '../support/pages.js';
import { serve } from '../support/server.js';

const TAGS = [
  '',
  'level="beginner"',
  'level="intermediate"',
  'level="expert"',
  'seed="daily" controls="counter clock mode review share menu"',
  'lang="de"',
  'lang="nl"',
  'lang="en-GB"',
  'rows="5" columns="20" style="--sweeper-rows: 5; --sweeper-columns: 20"',
  'style="--sweeper-cell-size: 26px; --sweeper-message-height: 120px"',
  'style="width: 100%; height: 400px"',
  'controls="none"',
  'readonly',
  'readonly controls="none"',
  'fit',
  'fit style="height: 400px"',
  'hidden',
];

/** What a request for a feature waits for. */
let network = true;
const HEAD = '<!doctype html><html lang="en"><link rel="stylesheet" href="/dist/reserve.css">';
const server = await serve(
  '.',
  {
    '/all': {
      body: `${HEAD}<style>html { overflow-y: scroll }</style><p>Above</p><p>the games</p>
        ${TAGS.map((tag) => `<div><spam-sweeper ${tag}></spam-sweeper></div>`).join('')}
        <script src="/dist/locales/de.js"></script>`,
    },
    '/prize': { body: `${HEAD}<spam-sweeper><b slot="win">A prize</b></spam-sweeper>` },
    '/fit': { body: `${HEAD}<p>Above</p><spam-sweeper fit></spam-sweeper>` },
  },
  (path) => !/^\/dist\/browser\/(?!spam-sweeper\.js)/.test(path) || network,
);
after(server.close);

const sizes = (page) =>
  page.$$eval('spam-sweeper', (games) =>
    games.map(({ offsetWidth, offsetHeight, shadowRoot }) => {
      // A scrollbar that takes room is the one thing that the file cannot know of.
      const board = shadowRoot?.querySelector('[part=board]');
      const scrollbar = board ? board.offsetHeight - board.clientHeight : 0;
      return { width: offsetWidth, height: offsetHeight, scrollbar };
    }),
  );

const define = (page) =>
  page.evaluate(() => import('/dist/browser/spam-sweeper.js').then(() => undefined));
const settle = (page) =>
  page.$$eval('spam-sweeper', (games) => Promise.all(games.map((game) => game.updateComplete)));

inEachBrowser('reserve.css', (visit) => {
  for (const width of [340, 412, 1100]) {
    it(`gives each kind of game its size, in a window ${width} px wide`, () =>
      visit(
        `${server.url}/all`,
        async (page) => {
          const reserved = await sizes(page);
          await define(page);
          await settle(page);
          const misses = (await sizes(page)).flatMap((size, n) => {
            const [across, down] = ['width', 'height'].map((side) =>
              Math.abs(size[side] - reserved[n][side]),
            );
            const isOff = across > 1 || down > 1 + size.scrollbar;
            return isOff ? { tag: TAGS[n], reserved: reserved[n], size } : [];
          });
          assert.deepEqual(misses, []);
        },
        { width, height: 800 },
      ));
  }

  it('keeps a prize hidden until the script runs', () =>
    visit(`${server.url}/prize`, async (page) =>
      assert.equal(await page.$eval('b', (prize) => prize.offsetWidth), 0),
    ));

  it('holds the place of a game with `fit` until that code has arrived too', () =>
    visit(
      `${server.url}/fit`,
      async (page) => {
        let release;
        network = new Promise((resolve) => (release = resolve));
        const [reserved] = await sizes(page);
        await define(page);
        const [meanwhile] = await sizes(page);
        release(true);
        await settle(page);
        const [fitted] = await sizes(page);
        assert.deepEqual([meanwhile.height, fitted.height], [reserved.height, reserved.height]);
      },
      { width: 412, height: 800 },
    ));
});
