// A feature's code arrives late, or not at all.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { clickInGame, clickCell, inEachBrowser, stateOf, waitInGame } from '../support/pages.js';
import { serve } from '../support/server.js';

const BOARD = 'board="*..../...../...*./....." rules="classic"';
const pageOf = (attributes) => ({
  body: `<!doctype html><meta charset="utf-8">
    <script>window.errors = []; addEventListener('sweeper-error', ({ detail }) => errors.push(detail.code));</script>
    <script type="module" src="/dist/browser/spam-sweeper.js"></script>
    <spam-sweeper ${BOARD} ${attributes}></spam-sweeper>`,
});

/** What a request for a chunk waits for. False refuses it. */
let network = true;
const server = await serve(
  '.',
  {
    '/kept': pageOf('storage-key="k"'),
    '/bare': pageOf(''),
    '/fit': pageOf('fit'),
    '/practice': pageOf('practice'),
    '/menu': pageOf('controls="menu new"'),
  },
  (path) => !/^\/dist\/browser\/(?!spam-sweeper\.js)/.test(path) || network,
);
after(server.close);

/** Returns the function that lets the chunks through. */
function holdChunks() {
  let release;
  network = new Promise((resolve) => (release = resolve));
  return () => release(true);
}

const settled = (page) => page.$eval('spam-sweeper', (game) => game.updateComplete);
const viewOf = (page) => page.$eval('spam-sweeper', (game) => game.view());
const errorsOf = (page) => page.evaluate(() => window.errors);
const messageOf = (page) =>
  settled(page).then(() =>
    page.$eval('spam-sweeper >>> [part=message]', (line) => line.textContent),
  );

inEachBrowser('with a failing network', (visit, browser) => {
  const offline = (path, test) => {
    network = false;
    return visit(server.url + path, (page) => settled(page).then(() => test(page)));
  };
  /** An older browser remembers a failed import until the page reloads. */
  async function fetchesAgain(page) {
    const version = Number(/\/(\d+)/.exec(await page.browser().version())[1]);
    return version >= { chrome: 156, firefox: 155 }[browser];
  }

  it('a method whose code cannot be loaded rejects, and fires sweeper-error', () =>
    offline('/bare', async (page) => {
      const methods = [
        'load',
        'records',
        'exportRecords',
        'importRecords',
        'shareCode',
        'shareText',
      ];
      const codes = await page.$eval(
        'spam-sweeper',
        async (game, methods) => {
          const codes = [];
          for (const name of methods) codes.push(await game[name]('*.').catch(({ code }) => code));
          return codes;
        },
        methods,
      );
      const failures = methods.map(() => 'load-failed');
      assert.deepEqual([codes, await errorsOf(page)], [failures, failures]);
    }));

  it('the default buttons work where the code for the others cannot be loaded', () =>
    offline('/menu', async (page) => {
      await clickCell(page, 0, 1);
      await clickInGame(page, '[part~=new]');
      assert.deepEqual(
        [(await stateOf(page)).status, await errorsOf(page)],
        ['ready', ['load-failed']],
      );
    }));

  it('every move survives a reload, and the player is told for as long as saving is missing', () =>
    offline('/kept', async (page) => {
      await clickCell(page, 0, 1);
      assert.match(await messageOf(page), /not being saved/);
      network = true;
      await clickCell(page, 0, 0, { button: 'right' });
      assert.equal(/not being saved/.test(await messageOf(page)), !(await fetchesAgain(page)));
      await clickCell(page, 1, 1);
      assert.deepEqual(await errorsOf(page), ['load-failed']);
      await page.reload();
      assert.deepEqual(await viewOf(page), ['F1???', '?1???', '?????', '?????']);
    }));

  it('a win counts, also if the code for saving never came in that visit', () =>
    offline('/kept', async (page) => {
      for (const [row, column] of [
        [3, 0],
        [0, 4],
        [0, 1],
        [2, 4],
        [3, 3],
        [3, 4],
      ]) {
        await clickCell(page, row, column);
      }
      network = true;
      await page.reload();
      const { played, won } = await page.$eval('spam-sweeper', (game) => game.records());
      assert.deepEqual({ played, won }, { played: 1, won: 1 });
    }));

  it('a move made before the code for saving has arrived survives a closed tab', async () => {
    const release = holdChunks();
    await visit(`${server.url}/bare`, async (first) => {
      const page = await first.browserContext().newPage();
      await page.goto(`${server.url}/kept`, { waitUntil: 'domcontentloaded' });
      await clickCell(page, 0, 1);
      await page.close();
      release();
      await first.goto(`${server.url}/kept`);
      assert.equal((await viewOf(first))[0], '?1???');
    });
  });

  it('a game that could not be fitted shows, and is fitted when the network returns', () =>
    offline('/fit', async (page) => {
      const look = () =>
        page.$eval('spam-sweeper', async (game) => {
          await game.updateComplete;
          const { opacity } = getComputedStyle(game.shadowRoot.querySelector('.outer'));
          return { opacity, fitted: game.offsetWidth > 1000 };
        });
      assert.deepEqual(await look(), { opacity: '1', fitted: false });
      network = true;
      await page.evaluate(() => dispatchEvent(new Event('online')));
      assert.deepEqual(await look(), { opacity: '1', fitted: await fetchesAgain(page) });
    }));

  it('a form is not sent before the code of its finished game is there', async () => {
    const release = holdChunks();
    await visit(`${server.url}/bare`, async (page) => {
      const outcome = () =>
        page.$eval('form', (form) => [form.checkValidity(), new FormData(form).has('code')]);
      await page.$eval('spam-sweeper', (game) => {
        document.body.appendChild(document.createElement('form')).append(game);
        game.name = 'code';
      });
      await clickCell(page, 0, 0);
      const waiting = await outcome();
      release();
      await settled(page);
      assert.deepEqual(
        [waiting, await outcome()],
        [
          [false, false],
          [true, true],
        ],
      );
    });
  });

  it('a board that scrolls is playable before its arrows arrive', async () => {
    const release = holdChunks();
    await visit(`${server.url}/bare`, async (page) => {
      await page.$eval(
        'spam-sweeper',
        (game) => void Object.assign(game, { board: null, columns: 100 }),
      );
      await clickCell(page, 1, 1);
      await settled(page);
      assert.equal((await stateOf(page)).status, 'playing');
      release();
      await waitInGame(page, '.edges');
    });
  });

  it('practice that could not be loaded plays the move, and says so', () =>
    offline('/practice', async (page) => {
      await clickCell(page, 0, 1);
      assert.match(await messageOf(page), /could not be loaded/);
      assert.equal((await stateOf(page)).revealed, 1);
    }));

  it('a click that waited for the code of practice does not land on a later game', async () => {
    const release = holdChunks();
    await visit(`${server.url}/bare`, async (page) => {
      await page.$eval('spam-sweeper', (game) => void (game.practice = true));
      await clickCell(page, 3, 0, { button: 'right' });
      await page.$eval('spam-sweeper', (game) => void (game.board = '_*./.../.../*..'));
      release();
      await settled(page);
      assert.deepEqual(
        await page.$eval('spam-sweeper', (game) => ({
          flags: game.state.flags,
          marks: game.shadowRoot.querySelectorAll('[part~=icon-move]').length,
        })),
        { flags: 0, marks: 0 },
      );
    });
  });
});
