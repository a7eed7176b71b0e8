// What can be seen of one cell.
import { clamp, sum } from '../numbers.js';
import { colourDistance, type Colour, type Raster } from '../raster.js';
import { backgroundOf, inkOf, LEAST_SIGN_HEIGHT } from './ink.js';
import { boundsOf, shapeOf, type Shape } from './shape.js';
import { zonesOf } from './zones.js';

const FAINTEST_SIGN = 6;
/** JPEG leaves ripples of about this share of a sharp edge. They reach the middle of cells up to this size. */
const RIPPLE = 0.1;
const RIPPLE_REACH = 40;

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

const rimOf = (cell: Raster, background: Colour): number[] =>
  zonesOf(cell).rims.map((places) => cell.meanOf(places)[0] - background[0]);

/** The sharpest change of colour among these places. A gradient has none. */
function sharpestStep(cell: Raster, places: number[]): number {
  const reach = Math.ceil(cell.width / 24);
  let sharpest = 0;
  for (const place of places) {
    const across = cell.distance(place - reach, place + reach);
    const down = cell.distance(place - reach * cell.width, place + reach * cell.width);
    sharpest = Math.max(sharpest, across, down);
  }
  return sharpest;
}

/** A soft edge mixes a sign's colour with the background, but keeps its direction from there. */
function secondColourOf(colours: Colour[], background: Colour): number {
  const directions = colours.map((colour): Colour => {
    const length = colourDistance(colour, background);
    return [
      (colour[0] - background[0]) / length,
      (colour[1] - background[1]) / length,
      (colour[2] - background[2]) / length,
    ];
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

/** The contrast in the cell's middle, and the most that it may have with no sign there. */
export function contrastsOf(cell: Raster, pitch: number): { contrast: number; noise: number } {
  const { centre, tile } = zonesOf(cell);
  const contrast = sharpestStep(cell, centre);
  const ripple =
    contrast > FAINTEST_SIGN
      ? RIPPLE * sharpestStep(cell, tile) * clamp(1.3 - pitch / RIPPLE_REACH, 0, 1)
      : 0;
  return { contrast, noise: FAINTEST_SIGN + ripple };
}

export function plainFaceOf(cell: Raster): Face {
  const background = cell.meanOf(zonesOf(cell).plain);
  return { background, rim: rimOf(cell, background), sign: null };
}

/** With no `background`, it finds the cell's own. */
export function faceOf(cell: Raster, pitch: number, background?: Colour): Face {
  const { contrast, noise } = contrastsOf(cell, pitch);
  if (contrast <= noise) return plainFaceOf(cell);
  const behind = background ?? backgroundOf(cell, contrast);
  const sign = signOn(behind, cell, contrast, noise);
  return sign ? { background: behind, rim: rimOf(cell, behind), sign } : plainFaceOf(cell);
}
