// Reads the cells of one grid, and judges how much that is like a game.
import type { Face } from './cells/face.js';
import { facesOf } from './cells/faces.js';
import { looksOf, type Look } from './cells/looks.js';
import { likeness } from './cells/shape.js';
import { sidesAtEdge } from './grid/sides.js';
import { costsByShape } from './naming/appearance.js';
import { nameLooks } from './naming/search.js';
import { AS_HIDDEN, SYMBOLS } from './naming/symbols.js';
import { cheapest, upTo } from './numbers.js';
import type { Pixels } from './pixels.js';
import type { PictureGrid, PictureReading } from './types.js';

/** A name is sure where any other would cost this much more. */
const SURE_MARGIN = 2;
/** The rules have overruled the shape from this cost on. */
const OVERRULED = 3.5;
const CLEAR_SIGN = 3;
const SAME_SIGN = 0.8;

export interface Reading extends Omit<PictureReading, 'doubtful'> {
  /** Indices into the cells, row by row. One may be there twice. */
  doubtful: number[];
  /** How many cells break a rule, or do not look like their names. */
  faults: number;
  /** By look. */
  tiles: Face[];
  sidesAtEdge: number;
}

/** A game draws each sign in one way, so a look that differs from the commonest of its name is odd. */
function isOdd({ sign }: Look, namesakes: Look[]): boolean {
  if (!sign || sign.clearness < CLEAR_SIGN) return false;
  const commonest = cheapest(namesakes, ({ cells }) => -cells.length);
  return !commonest.sign || likeness(sign.shape, commonest.sign.shape) < SAME_SIGN;
}

export function readGrid(pixels: Pixels, grid: PictureGrid): Reading {
  const { rows, columns } = grid;
  const looks = looksOf(facesOf(pixels, grid));
  const costs = costsByShape(looks);
  const { board, names, margins } = nameLooks(looks, costs, grid);
  const cellsWhere = (holds: (look: number) => boolean): number[] =>
    looks.flatMap(({ cells }, look) => (holds(look) ? cells : []));
  const atEdge = sidesAtEdge(grid, pixels);
  // A cut in the middle of the picture is more often a grid that is too small.
  board.cutSides &= atEdge;
  const shapeCosts = names.map((name, look) => costs[look][name]);
  // A flag or a hidden cell may look like anything, as long as the numbers call for it.
  const isProven = (look: number): boolean =>
    names[look] >= AS_HIDDEN && margins[look] > 5 * SURE_MARGIN;
  const faults = new Set([
    ...board.brokenCells(),
    ...cellsWhere((look) => shapeCosts[look] > OVERRULED && !isProven(look)),
    ...cellsWhere((look) =>
      isOdd(
        looks[look],
        looks.filter((_, other) => names[other] === names[look]),
      ),
    ),
  ]);
  // No game has empty cells and no number, so those of a board with no sign are hidden beyond doubt.
  const isUnplayed = names.every((name) => name === AS_HIDDEN);
  const unsure = cellsWhere((look) => margins[look] < SURE_MARGIN && !isUnplayed);
  const lookOf = new Array<number>(rows * columns);
  looks.forEach(({ cells }, look) => {
    for (const cell of cells) lookOf[cell] = look;
  });
  const text = lookOf.map((look) => SYMBOLS[names[look]]).join('');
  return {
    view: upTo(rows).map((row) => text.slice(row * columns, (row + 1) * columns)),
    grid,
    looks: lookOf,
    doubtful: [...faults, ...unsure],
    faults: faults.size,
    sidesAtEdge: atEdge,
    tiles: looks,
  };
}
