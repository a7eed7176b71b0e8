// Where the mines go. People share seeds, so the order of the random draws here must never change.
import type { Grid } from './grid.js';
import { Random } from './random.js';

/** A uniformly random layout, in one draw a mine (Floyd's sampling). */
export function scatter(grid: Grid, count: number, seed: string): Uint8Array {
  const random = new Random(`layout:${seed}`);
  const mines = new Uint8Array(grid.length);
  for (let last = grid.cellCount - count; last < grid.cellCount; last++) {
    const drawn = grid.nth(random.below(last + 1));
    mines[mines[drawn] ? grid.nth(last) : drawn] = 1;
  }
  return mines;
}

/** Moves the mines in `zone` to random free cells outside it, which keeps the layout uniform. */
export function clearZone(grid: Grid, mines: Uint8Array, zone: number[], seed: string): void {
  const random = new Random(`clear:${seed}`);
  for (const index of zone) {
    while (mines[index]) {
      const target = grid.nth(random.below(grid.cellCount));
      if (mines[target] || zone.includes(target)) continue;
      mines[target] = 1;
      mines[index] = 0;
    }
  }
}

export const openingFits = (grid: Grid, count: number, index: number): boolean =>
  count + grid.block(index).length <= grid.cellCount;

/** The start cell that a seed marks, or null on a board with no safe cell. */
export function pickStart(grid: Grid, count: number, seed: string): number | null {
  if (count === grid.cellCount) return null;
  const random = new Random(`start:${seed}`);
  const anywhere = grid.nth(random.below(grid.cellCount));
  const corner = grid.index(
    random.below(2) * (grid.rows - 1),
    random.below(2) * (grid.columns - 1),
  );
  return [anywhere, corner].find((index) => openingFits(grid, count, index)) ?? anywhere;
}
