// What can be seen of one cell.
import { clamp, sum, upTo } from '../numbers.js';
import type { Pixels } from '../pixels.js';
import { colourDistance, medianColour, type Colour, type Raster } from '../raster.js';
import type { PictureGrid } from '../types.js';
import {
  backgroundOf,
  contrastOf,
  inkOf,
  LEAST_SIGN_HEIGHT,
  placesWithin,
  sharpestStep,
} from './ink.js';
import { boundsOf, shapeOf, type Shape } from './shape.js';
import { CLEAR_MATCH, digitLikeness, likenessToSigns } from './templates.js';

/** Samples along a cell's side. */
const LEAST_SIZE = 20;
const MOST_SIZE = 36;
const FAINTEST_SIGN = 6;
/** JPEG leaves ripples of about this share of a sharp edge. They reach the middle of cells up to this size. */
const RIPPLE = 0.1;
const RIPPLE_REACH = 40;
const FAIR_MATCH = 0.82;
/** The rings of a cell in which a bevel or a frame shows, as shares of its side. */
const RIM_DEPTHS = [0, 0.09, 0.18];

export interface Sign {
  shape: Shape;
  colour: Colour;
  /** As a share of the cell's. */
  height: number;
  /** From 1, where it could be noise, upwards. */
  clearness: number;
  /** The share of it that has another hue than the rest, as a flag's pole has. */
  secondColour: number;
}

export interface Face {
  background: Colour;
  /** The brightness at the top, bottom, left and right, less the background's: in an outer ring, then an inner one. */
  rim: number[];
  sign: Sign | null;
}

function rimOf(cell: Raster, background: Colour): number[] {
  const size = cell.width;
  const along = upTo(size).slice(size >> 2, -(size >> 2));
  return [0, 1].flatMap((ring) => {
    const depths = upTo(size).slice(
      Math.round(RIM_DEPTHS[ring] * size),
      Math.round(RIM_DEPTHS[ring + 1] * size),
    );
    const sides = [
      (depth: number, n: number): number => depth * size + n,
      (depth: number, n: number): number => (size - 1 - depth) * size + n,
      (depth: number, n: number): number => n * size + depth,
      (depth: number, n: number): number => n * size + size - 1 - depth,
    ];
    return sides.map((placeAt) => {
      const places = depths.flatMap((depth) => along.map((n) => placeAt(depth, n)));
      return cell.meanOf(places)[0] - background[0];
    });
  });
}

/** A soft edge mixes a sign's colour with the background, but keeps its direction from there. */
function secondColourOf(colours: Colour[], background: Colour): number {
  const directions = colours.map((colour) => {
    const length = colourDistance(colour, background);
    return colour.map((value, n) => (value - background[n]) / length) as Colour;
  });
  const shareUnlike = (one: Colour): number =>
    directions.filter((other) => colourDistance(one, other) > 0.4).length / directions.length;
  return Math.min(
    ...[0.2, 0.5, 0.8].map((share) =>
      shareUnlike(directions[Math.floor(share * directions.length)]),
    ),
  );
}

/** `noise` is the contrast that a cell may have with no sign in it. */
function signOn(background: Colour, cell: Raster, contrast: number, noise: number): Sign | null {
  const size = cell.width;
  const { amounts, places } = inkOf(cell, background);
  const height = boundsOf(places, size).height / size;
  const solid = places.filter((place) => amounts[place] > 0.9);
  if (height < LEAST_SIGN_HEIGHT || solid.length === 0) return null;
  const strength =
    sum(solid.map((place) => colourDistance(cell.colourAt(place), background))) / solid.length;
  if (strength < noise) return null;
  return {
    shape: shapeOf(amounts, size),
    colour: cell.meanOf(solid),
    height,
    clearness: Math.min(strength, contrast) / noise,
    secondColour: secondColourOf(
      places.map((place) => cell.colourAt(place)),
      background,
    ),
  };
}

/** With no `background`, it finds the cell's own. */
function faceOf(cell: Raster, pitch: number, background?: Colour): Face {
  const ripple = RIPPLE * sharpestStep(cell, 0.07) * clamp(1.3 - pitch / RIPPLE_REACH, 0, 1);
  const noise = FAINTEST_SIGN + ripple;
  const contrast = contrastOf(cell);
  if (contrast > noise) {
    const behind = background ?? backgroundOf(cell, contrast);
    const sign = signOn(behind, cell, contrast, noise);
    if (sign) return { background: behind, rim: rimOf(cell, behind), sign };
  }
  const plain = cell.meanOf(placesWithin(cell.width, 0.25));
  return { background: plain, rim: rimOf(cell, plain), sign: null };
}

const matchOf = ({ sign }: Face): number => (sign ? digitLikeness(likenessToSigns(sign.shape)) : 0);

/** Row by row. */
export function facesOf(pixels: Pixels, grid: PictureGrid): Face[] {
  const [width, height] = [grid.width / grid.columns, grid.height / grid.rows];
  const pitch = Math.min(width, height);
  const size = clamp(Math.round(pitch), LEAST_SIZE, MOST_SIZE);
  const faceAt = (cell: number, background?: Colour): Face => {
    const left = grid.left + (cell % grid.columns) * width;
    const top = grid.top + Math.floor(cell / grid.columns) * height;
    return faceOf(pixels.sample({ left, top, width, height }, size, size), pitch, background);
  };
  const faces = upTo(grid.rows * grid.columns).map((cell) => faceAt(cell));
  const matches = faces.map(matchOf);
  const digits = faces.filter((_, cell) => matches[cell] > CLEAR_MATCH);
  if (digits.length === 0) return faces;
  // A digit that fills its cell can be taken for the background. The other digits tell what that is.
  const usual = medianColour(digits.map(({ background }) => background));
  return faces.map((face, cell) => {
    if (!face.sign || matches[cell] > CLEAR_MATCH) return face;
    const again = faceAt(cell, usual);
    return matchOf(again) > Math.max(matches[cell], FAIR_MATCH) ? again : face;
  });
}
