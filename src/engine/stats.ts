import type { Board } from './board.js';
import { OPEN } from './field.js';
import type { Stats } from './types.js';

const NUMBER = 0;
const ZERO = 1;
const COUNTED = 2;

/** 3BV counts each opening once, and each safe number that no opening reaches. The rates leave out `givenBbbv`, which was solved before the first move. */
export function measure(
  { grid, field, layout }: Board,
  clicks: number,
  elapsedMs: number,
  givenBbbv = 0,
): Stats {
  const { mines } = layout;
  const kinds = grid.framed(COUNTED);
  grid.forEach((index) => {
    if (mines[index]) kinds[index] = COUNTED;
    else if (grid.sumAround(mines, index) === 0) kinds[index] = ZERO;
  });

  let openings = 0;
  let solvedBbbv = 0;
  for (let first = kinds.indexOf(ZERO); first >= 0; first = kinds.indexOf(ZERO, first)) {
    openings++;
    let solved = true;
    kinds[first] = COUNTED;
    const pending = [first];
    for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
      solved &&= field.cells[index] >= OPEN;
      for (let side = 0; side < 8; side++) {
        const neighbour = index + grid.offsets[side];
        if (kinds[neighbour] === ZERO) pending.push(neighbour);
        kinds[neighbour] = COUNTED;
      }
    }
    if (solved) solvedBbbv++;
  }

  let bbbv = openings;
  for (let index = 0; index < kinds.length; index++) {
    if (kinds[index] !== NUMBER) continue;
    bbbv++;
    if (field.cells[index] >= OPEN) solvedBbbv++;
  }
  const earned = solvedBbbv - givenBbbv;
  const bbbvPerSecond = elapsedMs > 0 ? earned / (elapsedMs / 1000) : null;
  const efficiency = clicks > 0 ? earned / clicks : null;
  return { bbbv, solvedBbbv, openings, clicks, bbbvPerSecond, efficiency };
}
