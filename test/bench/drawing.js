import { inFreshPages } from './fresh-pages.js';
import { median, row } from './report.js';

const ROUNDS = 7;
const MOVES = 10;
const BOARDS = {
  expert: { rows: 16, columns: 30, mines: 99 },
  '100×100': { rows: 100, columns: 100, mines: 1389 },
  '1000×1000': { rows: 1000, columns: 1000, mines: 138889 },
};
const PAGE =
  '<script src="/dist/spam-sweeper.js"></script><script type="module" src="/test/bench/drawing-page.js"></script>';

export const drawing = () =>
  inFreshPages('Drawing', PAGE, async (rounds) => {
    const time = async (who, board) => {
      const results = await rounds(
        ROUNDS,
        (...args) => window.measure(...args),
        who,
        BOARDS[board],
        MOVES,
      );
      return {
        draw: median(results.map(({ draw }) => draw)),
        move: median(results.flatMap(({ moves }) => moves)),
      };
    };
    const ours = {};
    for (const board of Object.keys(BOARDS)) ours[board] = await time('ours', board);
    for (const board of ['expert', '100×100']) {
      const peer = await time('peer', board);
      for (const what of ['draw', 'move'])
        row(`${board} ${what}`, ours[board][what], 'minesweeper-for-web', peer[what]);
      const [copy] = await rounds(1, (size) => window.copyOf(size), BOARDS[board]);
      const floor = median(await rounds(ROUNDS, (html) => window.measureCopy(html), copy));
      row(`${board} draw`, ours[board].draw, 'a static copy', floor);
    }
    for (const what of ['draw', 'move'])
      row(`1000×1000 ${what}`, ours['1000×1000'][what], 'our 100×100', ours['100×100'][what]);
  });

export const blocking = () =>
  inFreshPages('The longest task', PAGE, async (rounds) => {
    const [names] = await rounds(1, () => window.taskNames);
    for (const name of names) {
      const longest = median(await rounds(5, (name) => window.measureTask(name), name));
      console.log(`  ${name.padEnd(24)}${longest.toFixed(0)} ms`);
    }
  });
