// Which squares of a lattice are the board.
import { sum } from '../numbers.js';
import { colourDistance } from '../raster.js';
import type { Square } from './evidence.js';

const SAME_COLOUR = 12;
/** The most lines of cells that a toolbar is taken to be deep. */
export const TOOLBAR_LINES = 3;

/** Rows and columns, each from the first up to the one after the last. */
export interface Extent {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** The rectangle with the highest sum of scores, less `cost` for each square (Kadane's method). */
function bestRectangle(squares: Square[][], cost: number): Extent {
  let best = { top: 0, bottom: 0, left: 0, right: 0 };
  let bestSum = 0;
  const scores = squares.map((row) => Float64Array.from(row, ({ score }) => score - cost));
  for (let top = 0; top < scores.length; top++) {
    const sums = new Float64Array(scores[0].length);
    for (let row = top; row < scores.length; row++) {
      for (let column = 0, left = 0, run = 0; column < sums.length; column++) {
        sums[column] += scores[row][column];
        if (run <= 0) left = column;
        run = Math.max(run, 0) + sums[column];
        if (run <= bestSum) continue;
        best = { top, bottom: row + 1, left, right: column + 1 };
        bestSum = run;
      }
    }
  }
  return best;
}

export const squaresIn = (squares: Square[][], { top, bottom, left, right }: Extent): Square[] =>
  squares.slice(top, bottom).flatMap((row) => row.slice(left, right));

interface OuterLine {
  line: Extent;
  rest: Extent;
  /** The lines that part its squares from each other. */
  parting: 'leftLine' | 'topLine';
}

function outerLinesOf(extent: Extent): OuterLine[] {
  const { top, bottom, left, right } = extent;
  const cut = (
    line: Partial<Extent>,
    rest: Partial<Extent>,
    parting: OuterLine['parting'],
  ): OuterLine => ({
    line: { ...extent, ...line },
    rest: { ...extent, ...rest },
    parting,
  });
  return [
    cut({ bottom: top + 1 }, { top: top + 1 }, 'leftLine'),
    cut({ top: bottom - 1 }, { bottom: bottom - 1 }, 'leftLine'),
    cut({ right: left + 1 }, { left: left + 1 }, 'topLine'),
    cut({ left: right - 1 }, { right: right - 1 }, 'topLine'),
  ];
}

const mean = (values: number[]): number => sum(values) / values.length;

/** A line runs between it and the rest, as none does where hidden cells merge. */
function isCutOff(squares: Square[][], { line, rest, parting }: OuterLine): boolean {
  const [top, left] = [Math.max(line.top, rest.top), Math.max(line.left, rest.left)];
  const between =
    parting === 'leftLine'
      ? squaresIn(squares, { ...line, top, bottom: top + 1 }).map(({ topLine }) => topLine)
      : squaresIn(squares, { ...line, left, right: left + 1 }).map(({ leftLine }) => leftLine);
  return mean(between) > 0.85;
}

/** The rest without its nearest lines, which may belong to the same toolbar. */
function farPart({ line, rest, parting }: OuterLine): Extent {
  const [start, end] =
    parting === 'leftLine' ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const lines = Math.min(TOOLBAR_LINES - 1, (rest[end] - rest[start]) >> 2);
  return line[start] < rest[start]
    ? { ...rest, [start]: rest[start] + lines }
    : { ...rest, [end]: rest[end] - lines };
}

/** A toolbar or a margin has no lines between its squares, and colours that no cell has. */
function isForeign(squares: Square[][], outerLine: OuterLine): boolean {
  const { line, rest, parting } = outerLine;
  const outer = squaresIn(squares, line);
  const linesIn = (part: Square[]): number => mean(part.map((square) => square[parting]));
  const inner = squaresIn(squares, rest);
  const lines = linesIn(outer.slice(1));
  if (lines > 0.6) return false;
  const cells = squaresIn(squares, farPart(outerLine)).filter(({ score }) => score > 0);
  if (lines < 0.25 && linesIn(inner) > 0.8 && isCutOff(squares, outerLine)) return true;
  const isKnown = ({ colour }: Square): boolean =>
    cells.filter((cell) => colourDistance(colour, cell.colour) < SAME_COLOUR).length >= 2;
  return outer.filter(isKnown).length < outer.length / 2;
}

export const isBoardSized = ({ top, bottom, left, right }: Extent): boolean =>
  Math.min(bottom - top, right - left) >= 3;

export function extentOf(squares: Square[][], cost: number): Extent {
  let extent = bestRectangle(squares, cost);
  while (isBoardSized(extent)) {
    const foreign = outerLinesOf(extent).find((line) => isForeign(squares, line));
    if (!foreign) break;
    extent = foreign.rest;
  }
  return extent;
}
