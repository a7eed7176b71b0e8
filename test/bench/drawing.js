import { inFreshPages } from './fresh-pages.js';
import { median, row } from './report.js';

const ROUNDS = 11;
const MOVES = 10;
const BOARDS = {
  expert: { rows: 16, columns: 30, mines: 99 },
  '100×100': { rows: 100, columns: 100, mines: 1389 },
  '1000×1000': { rows: 1000, columns: 1000, mines: 138889 },
};
const PAGE =
  '<script src="/dist/spam-sweeper.js"></script><script type="module" src="/test/bench/drawing-page.js"></script>';

/** Each round runs every job once, so that a slow spell of the machine falls on all of them. */
async function inTurns(jobs) {
  const results = jobs.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [n, job] of jobs.entries()) results[n].push(...(await job()));
  }
  return results;
}

const mediansOf = (results) => ({
  draw: median(results.map(({ draw }) => draw)),
  move: median(results.flatMap(({ moves }) => moves)),
});

export const drawing = () =>
  inFreshPages('Drawing', PAGE, async (rounds) => {
    const play = (who, board) => () =>
      rounds(1, (...args) => window.measure(...args), who, BOARDS[board], MOVES);
    const compare = (board, ours, name, theirs) => {
      for (const what of ['draw', 'move'])
        row(`${board} ${what}`, mediansOf(ours)[what], name, mediansOf(theirs)[what]);
    };
    for (const board of ['expert', '100×100']) {
      const [copy] = await rounds(1, (size) => window.copyOf(size), BOARDS[board]);
      const drawCopy = () => rounds(1, (html) => window.measureCopy(html), copy);
      const [ours, peer, floor] = await inTurns([
        play('ours', board),
        play('peer', board),
        drawCopy,
      ]);
      compare(board, ours, 'minesweeper-for-web', peer);
      row(`${board} draw`, mediansOf(ours).draw, 'a static copy', median(floor));
    }
    const [huge, large] = await inTurns([play('ours', '1000×1000'), play('ours', '100×100')]);
    compare('1000×1000', huge, 'our 100×100', large);
  });

export const blocking = () =>
  inFreshPages('The longest task', PAGE, async (rounds) => {
    const [names] = await rounds(1, () => window.taskNames);
    for (const name of names) {
      const longest = median(await rounds(ROUNDS, (name) => window.measureTask(name), name));
      console.log(`  ${name.padEnd(24)}${longest.toFixed(0)} ms`);
    }
  });
