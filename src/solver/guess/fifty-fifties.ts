// A 50/50 is a pair of cells, or a square of four, whose mines can change places without changing
// any number. That is so when every cell that could tell the two ways apart is a mine. Whoever
// meets one loses half their games to it, whenever they guess it.
import type { Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import { riskLookup, type Odds } from '../count/odds.js';
import { CLUE, SAFE, UNKNOWN, type Knowledge } from '../knowledge.js';
import { supposing } from './supposing.js';

/** One that needs more hidden cells than this to be mines is too unlikely to count. */
const MOST_MINES_NEEDED = 2;
const LEAST_CHANCE = 0.02;
/** From the product of its mines' risks to its chance: it has two ways, and its mines go together. */
const CHANCE_PER_PRODUCT = 3;
const STEPS_PER_PLACE = 30;
const MOST_STEPS = 5e7;
const ROUNDING = 1e-6;

export interface FiftyFifty {
  cells: number[];
  /** That the layout has it. */
  chance: number;
  /** A cell's risk in the layouts that do. */
  riskAt: (cell: number) => number;
}

/** As steps from its first cell. */
interface Shape {
  /** One of the two ways has its mines in the first half of these. */
  cells: number[];
  /** The cells whose number would differ between the two ways. */
  witnesses: number[];
}

const shapesOn = (down: number): Shape[] => [
  { cells: [0, 1], witnesses: [-down - 1, -1, down - 1, 2 - down, 2, down + 2] },
  {
    cells: [0, down],
    witnesses: [-down - 1, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1],
  },
  { cells: [0, down + 1, 1, down], witnesses: [-down - 1, 2 - down, 2 * down - 1, 2 * down + 2] },
];

/** The hidden cells that must be mines for a 50/50 of this shape. Null where there can be none. */
function minesNeeded(
  { kinds }: Knowledge,
  { cells, witnesses }: Shape,
  first: number,
): number[] | null {
  const needed: number[] = [];
  for (const step of witnesses) {
    const kind = kinds[first + step];
    if (kind === UNKNOWN) needed.push(first + step);
    if (kind === CLUE || kind === SAFE || needed.length > MOST_MINES_NEEDED) return null;
  }
  return cells.every((step) => kinds[first + step] === UNKNOWN) ? needed : null;
}

/** Those that the layout may have, with their first cell among `firsts`. A huge board gets only some. */
export function* fiftyFiftiesOf(odds: Odds, firsts: number[], budget: Budget): Steps<FiftyFifty[]> {
  const riskAt = riskLookup(odds);
  const shapes = shapesOn(odds.knowledge.grid.stride);
  const stopAt = budget.spent + MOST_STEPS;
  const found: FiftyFifty[] = [];
  for (const first of firsts) {
    for (const shape of shapes) {
      if (budget.spend(STEPS_PER_PLACE)) yield;
      if (budget.spent > stopAt) return found;
      const needed = minesNeeded(odds.knowledge, shape, first);
      if (!needed) continue;
      const cells = shape.cells.map((step) => first + step);
      const mines = [...needed, ...cells.slice(0, cells.length / 2)];
      // An estimate saves most of the counts.
      const estimate = mines.reduce((product, cell) => product * riskAt(cell), CHANCE_PER_PRODUCT);
      if (estimate < LEAST_CHANCE) continue;
      const oneWay = yield* supposing(
        odds,
        (knowledge) => {
          for (const cell of [...needed, ...cells])
            knowledge.settle(cell, Number(mines.includes(cell)));
        },
        budget,
      );
      if (oneWay) found.push({ cells, chance: 2 * oneWay.chance, riskAt: riskLookup(oneWay) });
    }
  }
  return found;
}

/** It is a mine only as part of the 50/50, so waiting cannot make it any safer. */
export const isUnavoidable = ({ chance }: FiftyFifty, risk: number): boolean =>
  risk < chance / 2 + ROUNDING;
