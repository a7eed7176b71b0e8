// Mends the outline of a grid by what was read in it.
import { HIDDEN } from '../engine/symbols.js';
import { facesOf, type Face } from './cells/face.js';
import { lineAt, movedSide, oppositeOf, SIDES, sidesAt, sidesAtEdge } from './grid/sides.js';
import type { Pixels } from './pixels.js';
import { colourDistance } from './raster.js';
import { readGrid, type Reading } from './reading.js';
import type { PictureGrid } from './types.js';

const SAME_COLOUR = 10;
const FLAT_RIM = 4;

const isSameColour = (a: Face, b: Face): boolean =>
  colourDistance(a.background, b.background) < SAME_COLOUR;

const isFlatOn = ({ rim }: Face, side: number): boolean =>
  rim.every((step, n) => SIDES[n % 4] !== side || Math.abs(step) < FLAT_RIM);

/** Hidden cells with no lines between them give no sign of a grid, but they do end somewhere. */
function widened(pixels: Pixels, { grid, view, looks, tiles }: Reading): PictureGrid {
  const symbols = view.join('');
  const hiddenTiles = [...new Set(looks.filter((_, cell) => symbols[cell] === HIDDEN))].map(
    (look) => tiles[look],
  );
  const isHidden = (face: Face): boolean =>
    !face.sign && hiddenTiles.some((tile) => isSameColour(face, tile));
  const goesOn = (part: PictureGrid, side: number): boolean => {
    if (sidesAtEdge(part, pixels) & side) return false;
    const last = facesOf(pixels, lineAt(part, side));
    const next = facesOf(pixels, lineAt(movedSide(part, side, 1), side));
    const merged = next.filter(
      (face, n) =>
        colourDistance(face.background, last[n].background) < FLAT_RIM &&
        isFlatOn(last[n], side) &&
        isFlatOn(face, oppositeOf(side)),
    );
    return next.every(isHidden) && merged.length >= next.length / 3;
  };
  let wide = grid;
  for (const side of SIDES) {
    while (goesOn(wide, side)) wide = movedSide(wide, side, 1);
  }
  return wide;
}

/** Most cells on that side have a colour that no cell further in has, as those of a frame or a toolbar do. */
function isForeign({ grid, looks, tiles }: Reading, side: number): boolean {
  const inner = [...new Set(looks.filter((_, cell) => sidesAt(cell, grid) === 0))];
  const isKnown = (look: number): boolean =>
    inner.some((other) => isSameColour(tiles[look], tiles[other]));
  const line = looks.filter((_, cell) => sidesAt(cell, grid) & side);
  return inner.length > 0 && line.filter(isKnown).length < line.length / 2;
}

export function withMendedOutline(pixels: Pixels, first: Reading): Reading {
  let reading = first;
  const takeIfSound = (grid: PictureGrid): void => {
    const other = readGrid(pixels, grid);
    if (other.faults <= reading.faults) reading = other;
  };
  for (const side of SIDES) {
    if (isForeign(reading, side)) takeIfSound(movedSide(reading.grid, side, -1));
  }
  const wide = widened(pixels, reading);
  if (wide !== reading.grid) takeIfSound(wide);
  return reading;
}
