// On a large board the search for a hard layout may run out of steps, since it plays the whole board
// after each change. A small board is quick to make hard, so one is dealt into a corner of a layout
// that needs no guess.
import { Grid } from '../../engine/grid.js';
import type { Random } from '../../engine/random.js';
import type { Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import { dealGraded, shortfallOf } from './graded.js';
import { Repair } from './repair.js';
import type { DeepRound } from './rounds.js';
import { Trial } from './trial.js';

const CORNER_SIDE = 12;
/** Beyond these shares of mines, the small board or the layout around it is slow to deal too. */
const LOWEST_DENSITY = 0.07;
const HIGHEST_DENSITY = 0.3;
const TRIES_PER_LAYOUT = 8;

/** Any other board is refused with no second search. */
export function suitsHardCorner({ count, player: { grid } }: Trial): boolean {
  const { rows, columns, cellCount } = grid;
  const hasRoom = Math.max(rows, columns) > 2 * CORNER_SIDE && Math.min(rows, columns) > 2;
  return hasRoom && count >= LOWEST_DENSITY * cellCount && count <= HIGHEST_DENSITY * cellCount;
}

/** Pairs each cell of the small board with its place in a corner. Its first cell faces inward. */
function drawCorner(small: Grid, grid: Grid, random: Random): [own: number, place: number][] {
  const [atTop, atLeft] = [random.below(2) === 0, random.below(2) === 0];
  const pairs: [number, number][] = [];
  small.forEach((own) => {
    const { row, column } = small.cellAt(own);
    const down = atTop ? small.rows - 1 - row : grid.rows - small.rows + row;
    const across = atLeft ? small.columns - 1 - column : grid.columns - small.columns + column;
    pairs.push([own, grid.index(down, across)]);
  });
  return pairs;
}

/** Leaves the layout in `trial.mines`. The budget ends a search that cannot succeed. */
export function* dealHardCorner(
  trial: Trial,
  random: Random,
  budget: Budget,
  deepRound?: DeepRound,
): Steps<void> {
  const { mines, player, start } = trial;
  const { grid } = player;
  const small = new Grid(Math.min(CORNER_SIDE, grid.rows), Math.min(CORNER_SIDE, grid.columns));
  const wanted = { difficulty: 'hard', deepRound } as const;
  const opening = grid.block(start);

  function* tryCorner(): Steps<boolean> {
    const cells = drawCorner(small, grid, random);
    const count = cells.reduce((sum, [, place]) => sum + mines[place], 0);
    const coversOpening = cells.some(([, place]) => opening.includes(place));
    if (coversOpening || count < LOWEST_DENSITY * small.cellCount) return false;
    const corner = new Trial(small, count, small.index(0, 0), budget);
    yield* corner.prepare();
    yield* dealGraded(corner, random, budget, wanted);
    const before = mines.slice();
    for (const [own, place] of cells) mines[place] = corner.mines[own];
    // The cells around the corner may give its hard step away, or be left needing a guess.
    if ((yield* shortfallOf(trial, budget, wanted)) === 0) return true;
    mines.set(before);
    return false;
  }

  for (;;) {
    yield* trial.shuffle(random);
    yield* new Repair(trial, random, budget).run();
    for (let tries = 0; tries < TRIES_PER_LAYOUT; tries++) if (yield* tryCorner()) return;
  }
}
