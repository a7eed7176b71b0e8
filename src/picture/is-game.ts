// Tells a Minesweeper from the other things that have a grid, such as a sudoku or a crossword.
import { countOf } from '../engine/board-text.js';
import { FLAG } from '../engine/symbols.js';
import { SIDES } from './grid/sides.js';
import { colourDistance } from './raster.js';
import type { Reading } from './reading.js';

/** Fewer make a game only as a crop, which reaches the picture's edges. */
const LEAST_CELLS = 25;
const LEAST_SCORE = 5;
/** A chequer or a gradient changes less from one hidden cell to the next. */
const OTHER_COLOUR = 45;

function isUnplayed({ view, grid, looks, tiles, faults }: Reading, score: number): boolean {
  const isLikeLast = (look: number, cell: number): boolean =>
    cell % grid.columns === 0 ||
    colourDistance(tiles[look].background, tiles[looks[cell - 1]].background) < OTHER_COLOUR;
  return (
    faults === 0 &&
    countOf(view, FLAG) === 0 &&
    score > 0.6 * looks.length &&
    looks.every(isLikeLast)
  );
}

/** `score` is the grid's. */
export function isGame(reading: Reading, score: number): boolean {
  const { view, looks, faults, sidesAtEdge } = reading;
  const isCrop = SIDES.filter((side) => side & sidesAtEdge).length >= 3;
  if (score < LEAST_SCORE || (looks.length < LEAST_CELLS && !isCrop)) return false;
  const numbers = countOf(view, '12345678');
  if (numbers === 0) return isUnplayed(reading, score);
  // In a game, high numbers are rare and low ones are common.
  const isUnusual = countOf(view, '5678') > 0.3 * numbers || countOf(view, '12') < 0.1 * numbers;
  const mostFaults = isUnusual ? 0.05 : 0.3;
  return faults <= mostFaults * (numbers + countOf(view, FLAG));
}
