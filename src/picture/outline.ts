// Mends the outline of a grid by what was read in it.
import { HIDDEN } from '../engine/symbols.js';
import type { Face } from './cells/face.js';
import { tilesOf, type Tile } from './cells/faces.js';
import { TOOLBAR_LINES } from './grid/extent.js';
import {
  lineAt,
  linesFrom,
  movedSide,
  oppositeOf,
  SIDES,
  sidesAt,
  sidesAtEdge,
} from './grid/sides.js';
import { sum } from './numbers.js';
import type { Pixels } from './pixels.js';
import { colourDistance } from './raster.js';
import { readGrid, type Reading } from './reading.js';
import type { PictureGrid } from './types.js';

const SAME_COLOUR = 10;
const FLAT_RIM = 5;
/** More than the half of a chequer that may match what is beside it. */
const MOST = 0.6;

const isSameColour = (a: Face, b: Face): boolean =>
  colourDistance(a.background, b.background) < SAME_COLOUR;

/** The brightness of both its rings on that side. */
const brightnessOn = ({ rim, background }: Face, side: number): number[] =>
  rim.filter((_, n) => SIDES[n % 4] === side).map((step) => background[0] + step);

/** The squares just beyond one side, each with the cell inside it, and whether nothing parts the two. */
function squaresBeyond(
  pixels: Pixels,
  grid: PictureGrid,
  side: number,
): { inner: Tile; outer: Tile; isMerged: boolean }[] {
  if (sidesAtEdge(grid, pixels) & side) return [];
  const last = tilesOf(pixels, lineAt(grid, side));
  return tilesOf(pixels, lineAt(movedSide(grid, side, 1), side)).map((outer, n) => {
    const inner = last[n];
    const between = [...brightnessOn(inner, side), ...brightnessOn(outer, oppositeOf(side))];
    const isFlat = Math.max(...between) - Math.min(...between) < FLAT_RIM;
    return {
      inner,
      outer,
      isMerged: isFlat && (!inner.isPlain || !outer.isPlain || isSameColour(inner, outer)),
    };
  });
}

/** Hidden cells with no lines between them give no sign of a grid, but they do end somewhere. */
function widened(pixels: Pixels, { grid, view, looks, tiles }: Reading): PictureGrid {
  const symbols = view.join('');
  const tilesWhere = (holds: (symbol: string) => boolean): Face[] =>
    [...new Set(looks.filter((_, cell) => holds(symbols[cell])))].map((look) => tiles[look]);
  const openTiles = tilesWhere((symbol) => /\d/.test(symbol));
  // Where a bevel alone tells hidden from open, a margin of their colour is no cell.
  const hiddenTiles = tilesWhere((symbol) => symbol === HIDDEN).filter(
    (tile) => !openTiles.some((open) => isSameColour(tile, open)),
  );
  const isHidden = (face: Tile): boolean =>
    face.isPlain && hiddenTiles.some((tile) => isSameColour(face, tile));
  const goesOn = (part: PictureGrid, side: number): boolean => {
    const squares = squaresBeyond(pixels, part, side);
    const besideHidden = squares.filter(({ inner }) => isHidden(inner));
    const merged = besideHidden.filter(({ isMerged }) => isMerged);
    return (
      squares.every(({ outer }) => isHidden(outer)) && merged.length > MOST * besideHidden.length
    );
  };
  let wide = grid;
  for (const side of SIDES) {
    while (goesOn(wide, side)) wide = movedSide(wide, side, 1);
  }
  return wide;
}

/** Where nothing shows that the board ends, its last line of cells is in doubt. */
export function cellsOnUnseenSides(pixels: Pixels, { grid, looks }: Reading): number[] {
  const unseen = SIDES.filter((side) => {
    const squares = squaresBeyond(pixels, grid, side);
    return squares.filter(({ isMerged }) => isMerged).length > MOST * squares.length;
  });
  return [...looks.keys()].filter((cell) => sidesAt(cell, grid) & sum(unseen));
}

/** Most cells on that side have a colour that no cell further in has, as those of a frame or a toolbar do. */
function isForeign({ grid, looks, tiles, doubtful }: Reading, side: number): boolean {
  const isInLine = (cell: number): boolean => (sidesAt(cell, grid) & side) !== 0;
  // Odd signs there may be a toolbar's, and a toolbar may be several lines deep.
  const depth = doubtful.some(isInLine) ? TOOLBAR_LINES : 1;
  const isInner = (cell: number): boolean =>
    sidesAt(cell, grid) === 0 && linesFrom(side, cell, grid) >= depth;
  const inner = [...new Set(looks.filter((_, cell) => isInner(cell)))];
  const isKnown = (look: number): boolean =>
    inner.some((other) => isSameColour(tiles[look], tiles[other]));
  const line = looks.filter((_, cell) => isInLine(cell));
  return inner.length > 0 && line.filter(isKnown).length < line.length / 2;
}

export function withMendedOutline(pixels: Pixels, first: Reading): Reading {
  let reading = first;
  const takeIfSound = (grid: PictureGrid): boolean => {
    const other = readGrid(pixels, grid);
    if (other.faults <= reading.faults) reading = other;
    return reading === other;
  };
  for (const side of SIDES) {
    for (let line = 0; line < TOOLBAR_LINES && isForeign(reading, side); line++) {
      if (!takeIfSound(movedSide(reading.grid, side, -1))) break;
    }
  }
  const wide = widened(pixels, reading);
  if (wide !== reading.grid) takeIfSound(wide);
  return reading;
}
