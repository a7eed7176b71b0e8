// On a board one or two cells wide, no clue can see past a full line of mines, and none can tell
// the two cells of a line apart. Chance and repair seldom find a layout there.
import type { Random } from '../../engine/random.js';
import type { Cell } from '../../engine/types.js';
import type { Trial } from './trial.js';

/** Fills whole lines from both ends, so that the first clues and the total settle them. */
export function fillEnds({ player, mines, count }: Trial, start: Cell, random: Random): void {
  const { grid } = player;
  const along = grid.rows > grid.columns ? 'row' : 'column';
  const length = Math.max(grid.rows, grid.columns);
  const lines = (count * length) / grid.cellCount;
  const fewest = Math.max(0, lines - Math.max(0, length - start[along] - 2));
  const most = Math.min(lines, Math.max(0, start[along] - 1));
  const before = fewest + random.below(most - fewest + 1);
  grid.forEach((index) => {
    const line = grid.cellAt(index)[along];
    mines[index] = line < before || line >= length - lines + before ? 1 : 0;
  });
}
