import { findBrowsers, launch } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { median, row } from './report.js';

const ROUNDS = 9;
const MOVES = 10;
const BOARDS = {
  expert: { rows: 16, columns: 30, mines: 99 },
  '100×100': { rows: 100, columns: 100, mines: 1389 },
  '1000×1000': { rows: 1000, columns: 1000, mines: 138889 },
};
const PAGE = {
  body: '<!doctype html><meta charset="utf-8"><script src="/dist/spam-sweeper.js"></script><script type="module" src="/test/bench/drawing-page.js"></script>',
  // Isolation gives the page a finer clock.
  headers: {
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  },
};

export async function drawing() {
  const server = await serve('.', { '/': PAGE });
  const browser = await launch(findBrowsers()[0]);
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(server.url);
    console.log(`Drawing in ${await browser.version()} at 1280×720, medians of ${ROUNDS} rounds`);
    const time = async (who, board) => {
      const rounds = [];
      for (let n = 0; n <= ROUNDS; n++) {
        rounds.push(
          await page.evaluate((...args) => window.measure(...args), who, BOARDS[board], MOVES),
        );
      }
      // The first round warms up.
      const kept = rounds.slice(1);
      return {
        draw: median(kept.map(({ draw }) => draw)),
        move: median(kept.flatMap(({ moves }) => moves)),
      };
    };
    const ours = {};
    for (const board of Object.keys(BOARDS)) ours[board] = await time('ours', board);
    for (const board of ['expert', '100×100']) {
      const peer = await time('peer', board);
      for (const what of ['draw', 'move'])
        row(`${board} ${what}`, ours[board][what], 'minesweeper-for-web', peer[what]);
    }
    for (const what of ['draw', 'move'])
      row(`1000×1000 ${what}`, ours['1000×1000'][what], 'our 100×100', ours['100×100'][what]);
  } finally {
    await browser.close();
    server.close();
  }
}
