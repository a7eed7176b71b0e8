// Boards are drawn in a browser, which has the fonts and the JPEG encoder, and read back there.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { minesAround } from '../engine/model.js';
import { inEachBrowser } from '../support/pages.js';
import { drawAndRead, read, READER } from '../support/read-in-page.js';
import { serve } from '../support/server.js';
import { madeUpGame, playedGame } from '../support/skins.js';

const server = await serve('.', {
  '/reader': { body: `<!doctype html>${READER}` },
  '/game': {
    body: `<!doctype html><link rel="stylesheet"><h1>A game</h1><script src="/dist/spam-sweeper.js"></script><spam-sweeper></spam-sweeper>${READER}`,
  },
  '/margin': {
    body: `<!doctype html><link rel="stylesheet" href="/dist/themes/nineties.css">
      <style>spam-sweeper::part(message) { visibility: hidden }</style>
      <script src="/dist/spam-sweeper.js"></script>
      <spam-sweeper rules="classic" controls="counter clock new"
        board="_____...../_____*..*./____!_____/!____!_!__/______!___/_!____!!__/____!_____/_____!____/____!!_!__/_______!__"></spam-sweeper>${READER}`,
  },
});
after(server.close);

function gridOf({ view, cell, margin, frame, toolbar }) {
  const left = (margin + frame) * cell.width;
  const [rows, columns] = [view.length, view[0].length];
  return {
    left,
    top: left + toolbar * cell.height,
    width: columns * cell.width,
    height: rows * cell.height,
    rows,
    columns,
  };
}

const isRight = (reading, { view }) => reading.view?.join() === view.join();
const seeds = (count, first = 0) => Array.from({ length: count }, (_, n) => first + n);

const CLEAR = {
  tile: 'bevel',
  cell: { width: 30, height: 30 },
  type: 'image/png',
  hasDimDigits: false,
};
/** A finished game with every digit in it. */
const HIGH_NUMBERS = [
  '..******..',
  '..*.*.*...',
  '..***.*.*.',
  '......*...',
  '..***...*.',
  '..*.*.....',
  '...*......',
].map((cells, row, board) =>
  [...cells].map((cell, column) => (cell === '*' ? 'F' : minesAround(board, row, column))).join(''),
);

inEachBrowser('readPicture', (visit) => {
  const withReader = (test) => visit(`${server.url}/reader`, test);

  it('reads nine in ten made-up skins exactly, and is seldom wrong with no doubt', () =>
    withReader(async (page) => {
      const misses = [];
      for (const seed of seeds(60)) {
        const game = madeUpGame(seed);
        const reading = await drawAndRead(page, game);
        if (!isRight(reading, game))
          misses.push({ seed, isSilent: reading.doubtful?.length === 0 });
      }
      assert.ok(
        misses.length <= 6 && misses.filter(({ isSilent }) => isSilent).length <= 1,
        JSON.stringify(misses),
      );
    }));

  it('moves a grid that is a little off onto the cells', () =>
    withReader(async (page) => {
      for (const seed of seeds(8, 100)) {
        const game = madeUpGame(seed, {
          tile: ['bevel', 'gaps', 'lines', 'chequer'][seed % 4],
          type: 'image/png',
        });
        const right = gridOf(game);
        const off = game.cell.width / 5;
        const grid = {
          ...right,
          left: right.left + off,
          width: right.width - 2 * off,
          top: right.top + off,
        };
        const reading = await drawAndRead(page, game, { grid });
        assert.deepEqual(reading.view, game.view, `seed ${seed}`);
        for (const name of ['left', 'top', 'width', 'height']) {
          assert.ok(
            Math.abs(reading.grid[name] - right[name]) < 0.6 * off,
            `${name} of seed ${seed}`,
          );
        }
      }
    }));

  it('reads 6, 7 and 8 in each family of fonts, thin and bold', () =>
    withReader(async (page) => {
      assert.equal(new Set(HIGH_NUMBERS.join('')).size, 10);
      for (const [seed, family] of ['sans-serif', 'serif', 'monospace', 'pixels'].entries()) {
        for (const weight of [400, 700]) {
          const game = madeUpGame(seed, {
            ...CLEAR,
            view: HIGH_NUMBERS,
            font: { family, weight, size: 0.85 },
          });
          assert.deepEqual(
            (await drawAndRead(page, game)).view,
            HIGH_NUMBERS,
            `${family} ${weight}`,
          );
        }
      }
    }));

  it('gives one look to the cells of each sign, and doubts a number that cannot be right', () =>
    withReader(async (page) => {
      const view = [
        '000001???',
        '001112???',
        '001F12???',
        '001112???',
        '000001???',
        '030001???',
        '000001???',
      ];
      const { looks, ...reading } = await drawAndRead(
        page,
        madeUpGame(1, { ...CLEAR, view, margin: 1, frame: 0 }),
      );
      const symbolsOfLooks = [
        ...new Set(looks.map((look, cell) => `${view.join('')[cell]} ${look}`)),
      ];
      assert.deepEqual(
        {
          view: reading.view,
          doubtful: reading.doubtful,
          symbols: symbolsOfLooks
            .map(([symbol]) => symbol)
            .sort()
            .join(''),
        },
        { view, doubtful: [{ row: 5, column: 1 }], symbols: '0123?F' },
      );
    }));

  it('reads the whole cells of a crop', () =>
    withReader(async (page) => {
      const view = playedGame(3, { rows: 16, columns: 16, density: 0.16 }).view();
      const game = madeUpGame(3, { ...CLEAR, view, margin: 0, frame: 0, toolbar: 0 });
      const reading = await drawAndRead(page, game, { part: [75, 105, 300, 270] });
      assert.deepEqual(
        reading.view,
        view.slice(4, 12).map((row) => row.slice(3, 12)),
      );
    }));

  it('refuses a sudoku, a crossword and a page of text', () =>
    withReader(async (page) => {
      const lined = { ...CLEAR, tile: 'lines', cell: { width: 44, height: 44 }, isShaded: false };
      const sudoku = [
        '530070000',
        '600105000',
        '008000060',
        '800060003',
        '400803001',
        '700020006',
        '060000280',
        '000410005',
        '000080070',
      ];
      const crossword = [
        '000?00000',
        '0?000?0?0',
        '000?00000',
        '?0?000?0?',
        '00000?000',
        '0?0?000?0',
        '00000?000',
      ];
      const { colours } = madeUpGame(0);
      const blackOnWhite = {
        ...colours,
        open: { ...colours.open, lightness: 100 },
        hidden: { ...colours.open, lightness: 0 },
      };
      const pictures = [
        madeUpGame(0, { ...lined, view: sudoku }),
        madeUpGame(0, { ...lined, view: crossword, colours: blackOnWhite }),
        madeUpGame(0, { ...lined, view: Array(12).fill(''), hasSidebar: true }),
      ];
      for (const [n, picture] of pictures.entries()) {
        assert.deepEqual(
          await drawAndRead(page, picture),
          { refusal: 'invalid-input' },
          `picture ${n}`,
        );
      }
    }));

  it('takes no margin for cells where it has the colour of both open and hidden ones', () =>
    visit(`${server.url}/margin`, async (page) => {
      const view = await page.$eval('spam-sweeper', (game) =>
        game.updateComplete.then(() => game.view()),
      );
      const address = `data:image/png;base64,${await page.screenshot({ encoding: 'base64' })}`;
      assert.deepEqual((await read(page, address)).view, view);
    }));

  it('reads our own game in each theme, light and dark', () =>
    visit(`${server.url}/game`, async (page) => {
      const themes = ['', 'meadow', 'nineties'].flatMap((theme) =>
        ['light', 'dark'].map((scheme) => ({ theme, scheme })),
      );
      for (const [seed, look] of themes.entries()) {
        const game = playedGame(seed, { rows: 9, columns: 12, density: 0.2 });
        await page.evaluate(
          async ({ theme, scheme }, snapshot) => {
            const link = document.querySelector('link');
            const href = `/dist/themes/${theme}.css`;
            if (theme && !link.href.endsWith(href))
              await new Promise((onload) => Object.assign(link, { href, onload }));
            document.documentElement.style.colorScheme = scheme;
            const element = document.querySelector('spam-sweeper');
            element.restore(snapshot);
            await element.updateComplete;
            await Promise.all(element.shadowRoot.getAnimations().map(({ finished }) => finished));
          },
          look,
          game.save(),
        );
        const address = `data:image/png;base64,${await page.screenshot({ encoding: 'base64' })}`;
        assert.deepEqual((await read(page, address)).view, game.view(), JSON.stringify(look));
      }
    }));
});
