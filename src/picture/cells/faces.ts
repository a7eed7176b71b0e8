// What can be seen of each cell of a grid.
import { clamp, upTo } from '../numbers.js';
import type { Pixels } from '../pixels.js';
import { medianColour, type Raster } from '../raster.js';
import type { PictureGrid } from '../types.js';
import { contrastsOf, faceOf, plainFaceOf, type Face } from './face.js';
import { CLEAR_MATCH, digitLikeness, likenessToSigns } from './templates.js';
import { zonesOf } from './zones.js';

/** Samples along a cell's side. */
const LEAST_SIZE = 20;
const MOST_SIZE = 36;
const FAIR_MATCH = 0.82;
/** A copy differs from its original by no more than this share of its sign's contrast, anywhere. */
const COPY_TOLERANCE = 0.15;
const MOST_ORIGINALS = 60;

export interface Tile extends Face {
  isPlain: boolean;
}

const pitchOf = (grid: PictureGrid): number =>
  Math.min(grid.width / grid.columns, grid.height / grid.rows);

function rasterOf(pixels: Pixels, grid: PictureGrid, cell: number): Raster {
  const [width, height] = [grid.width / grid.columns, grid.height / grid.rows];
  const size = clamp(Math.round(pitchOf(grid)), LEAST_SIZE, MOST_SIZE);
  const left = grid.left + (cell % grid.columns) * width;
  const top = grid.top + Math.floor(cell / grid.columns) * height;
  return pixels.sample({ left, top, width, height }, size, size);
}

/** Quick, since no sign is read. Where there is one, its colour is mixed into the background. */
export function tilesOf(pixels: Pixels, grid: PictureGrid): Tile[] {
  return upTo(grid.rows * grid.columns).map((cell) => {
    const raster = rasterOf(pixels, grid, cell);
    const { contrast, noise } = contrastsOf(raster, pitchOf(grid));
    return { ...plainFaceOf(raster), isPlain: contrast <= noise };
  });
}

/** Most games draw each sign the same each time. For each cell, gives the first of which it is a copy. */
function originalsOf(rasters: Raster[], pitch: number): number[] {
  const originals: number[] = [];
  return rasters.map((raster, cell) => {
    const { contrast, noise } = contrastsOf(raster, pitch);
    if (contrast <= noise) return cell;
    const { middle, tile } = zonesOf(raster);
    const isCopyOf = (other: number): boolean =>
      [middle, tile].every((places) =>
        raster.isLike(rasters[other], places, COPY_TOLERANCE * contrast),
      );
    const original = originals.find(isCopyOf);
    if (original === undefined && originals.length < MOST_ORIGINALS) originals.push(cell);
    return original ?? cell;
  });
}

const matchOf = ({ sign }: Face): number => (sign ? digitLikeness(likenessToSigns(sign.shape)) : 0);

/** A digit that fills its cell can be taken for the background. The other digits tell what that is. */
function facesIn(rasters: Raster[], pitch: number): Face[] {
  const faces = rasters.map((raster) => faceOf(raster, pitch));
  const matches = faces.map(matchOf);
  const digits = faces.filter((_, n) => matches[n] > CLEAR_MATCH);
  if (digits.length === 0) return faces;
  const usual = medianColour(digits.map(({ background }) => background));
  return faces.map((face, n) => {
    if (!face.sign || matches[n] > CLEAR_MATCH) return face;
    const again = faceOf(rasters[n], pitch, usual);
    return matchOf(again) > Math.max(matches[n], FAIR_MATCH) ? again : face;
  });
}

/** Row by row. */
export function facesOf(pixels: Pixels, grid: PictureGrid): Face[] {
  const rasters = upTo(grid.rows * grid.columns).map((cell) => rasterOf(pixels, grid, cell));
  const originals = originalsOf(rasters, pitchOf(grid));
  const distinct = [...new Set(originals)];
  const faces = facesIn(
    distinct.map((cell) => rasters[cell]),
    pitchOf(grid),
  );
  return originals.map((cell) => faces[distinct.indexOf(cell)]);
}
