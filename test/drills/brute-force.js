// Tries every way to fill the cells beside the numbers. It shares no code with the solver.
import { cellsOf, neighbours } from '../engine/model.js';

const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** Every mark counts as a mine. Cells are "row,column". */
export function cluesOf(view) {
  return cellsOf(view)
    .filter(([r, c]) => /\d/.test(view[r][c]))
    .map(([row, column]) => {
      const showing = (symbols) =>
        neighbours(view, row, column).filter(([r, c]) => symbols.includes(view[r][c]));
      const known = showing('SF').length;
      return {
        row,
        column,
        known,
        need: view[row][column] - known,
        cells: showing('?').map(String),
      };
    })
    .filter(({ cells }) => cells.length > 0);
}

/** The cells that the clues touch, and each list of mines among them that fits. */
function fillings(clues) {
  const cells = [...new Set(clues.flatMap((clue) => clue.cells))];
  const rules = clues.map(({ need, cells: own }) => ({
    need,
    at: own.map((cell) => cells.indexOf(cell)),
  }));
  const found = [];
  (function fill(mines, next) {
    const fits = ({ need, at }) => {
      const placed = at.filter((n) => mines.includes(n)).length;
      return placed <= need && need <= placed + at.filter((n) => n >= next).length;
    };
    if (!rules.every(fits)) return;
    if (next === cells.length) found.push(mines.map((n) => cells[n]));
    else for (const more of [[], [next]]) fill([...mines, ...more], next + 1);
  })([], 0);
  return { cells, found };
}

function settleAny(clues) {
  const { cells, found } = fillings(clues);
  return cells.some((cell) => new Set(found.map((mines) => mines.includes(cell))).size === 1);
}

/** By hidden cell. */
export function risksOf(view, total) {
  const hidden = cellsOf(view)
    .filter(([r, c]) => view[r][c] === '?')
    .map(String);
  const left = total - view.join('').replace(/[^SF]/g, '').length;
  const { cells, found } = fillings(cluesOf(view));
  const free = hidden.length - cells.length;
  const sum = (weigh) => found.reduce((all, mines) => all + weigh(mines, left - mines.length), 0);
  const layouts = sum((_, rest) => choose(free, rest));
  const withMineOn = (cell) =>
    sum((mines, rest) =>
      cells.includes(cell) ? mines.includes(cell) * choose(free, rest) : choose(free - 1, rest - 1),
    );
  return new Map(hidden.map((cell) => [cell, withMineOn(cell) / layouts]));
}

/** The needs of the clues in line from `a` through `b`, while they have hidden cells on one side only. */
function needsAlong(clues, a, b) {
  const [down, across] = [b.row - a.row, b.column - a.column];
  if (Math.abs(down) + Math.abs(across) !== 1) return '';
  const sidesOf = ({ cells }) =>
    cells.map((cell) => cell.split(',')).map(([r, c]) => (down ? c - a.column : r - a.row));
  const [side] = sidesOf(a);
  const needs = [];
  for (let n = 0; n < 4 && side !== 0; n++) {
    const clue = clues.find(
      ({ row, column }) => row === a.row + n * down && column === a.column + n * across,
    );
    if (!clue || sidesOf(clue).some((each) => each !== side)) break;
    needs.push(clue.need);
  }
  return needs.join('-');
}

const EASIEST_FIRST = ['1-1', '1-2', '1-2-1', '1-2-2-1', 'hidden', 'unnamed'];

function nameOfPair(clues, pair) {
  const needs = needsAlong(clues, ...pair.toSorted((a, b) => a.need - b.need));
  const pattern = EASIEST_FIRST.findLast((name) => needs.startsWith(name));
  if (!pattern) return 'unnamed';
  return pair.some(({ known }) => known > 0) ? 'hidden' : pattern;
}

export function simplestStep(view, risks) {
  const clues = cluesOf(view);
  if (clues.some((clue) => settleAny([clue]))) return 'one-number';
  const names = clues
    .flatMap((a, n) => clues.slice(n + 1).map((b) => [a, b]))
    .filter(([a, b]) => a.cells.some((cell) => b.cells.includes(cell)) && settleAny([a, b]))
    .map((pair) => nameOfPair(clues, pair));
  if (names.length > 0) return EASIEST_FIRST.find((name) => names.includes(name));
  if (settleAny(clues)) return 'chain';
  return [...risks.values()].some((risk) => risk % 1 === 0) ? 'count' : 'guess';
}
