// Parts the sign in a cell, such as a digit or a flag, from its background, its bevel and its frame.
import { cheapest, quantile, sum, upTo } from '../numbers.js';
import { colourDistance, medianColour, type Colour, type Raster } from '../raster.js';
import type { Box } from '../types.js';
import { boundsOf } from './shape.js';

/** As shares of the cell's side: a sign reaches inside MIDDLE, and a frame stays outside FRAME. */
const MIDDLE = 0.3;
const FRAME = 0.22;
export const LEAST_SIGN_HEIGHT = 0.16;
/** Colours are alike within this share of the sign's contrast. */
const NEAR_COLOUR = 0.25;
const VOTERS = 60;
/** Its multiples spread evenly, and fall into no pattern of the pixels. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** The share of the sign's contrast from which a place is ink. */
const INK_LEVEL = 0.42;

/** The places of a square raster that lie at least `inset` of its side from its edges. */
export function placesWithin(size: number, inset: number): number[] {
  const from = Math.round(inset * size);
  const places: number[] = [];
  for (let y = from; y < size - from; y++) {
    for (let x = from; x < size - from; x++) places.push(y * size + x);
  }
  return places;
}

/** The sharpest change of colour among these places. A gradient has none. */
export function sharpestStep(cell: Raster, inset: number): number {
  const reach = Math.ceil(cell.width / 24);
  let sharpest = 0;
  for (const place of placesWithin(cell.width, inset)) {
    const across = cell.distance(place - reach, place + reach);
    const down = cell.distance(place - reach * cell.width, place + reach * cell.width);
    sharpest = Math.max(sharpest, across, down);
  }
  return sharpest;
}

export const contrastOf = (cell: Raster): number => sharpestStep(cell, MIDDLE + 0.04);

/** The colour that is common both around the sign and between its strokes, as no bevel or digit is. */
export function backgroundOf(cell: Raster, contrast: number): Colour {
  const inner = placesWithin(cell.width, 0.2);
  const isInner = new Set(inner);
  const some = (places: number[], count: number): number[] =>
    upTo(count).map((n) => places[Math.floor(((n * GOLDEN) % 1) * places.length)]);
  const ring = some(
    placesWithin(cell.width, 0.07).filter((place) => !isInner.has(place)),
    VOTERS,
  );
  const inside = some(inner, VOTERS);
  const alike = (place: number, voters: number[]): number[] =>
    voters.filter((other) => cell.distance(place, other) < NEAR_COLOUR * contrast);
  const commonest = cheapest(
    inside.slice(0, 20),
    (place) => -((alike(place, ring).length + 2) ** 2) * alike(place, inside).length,
  );
  return medianColour(alike(commonest, inside).map((place) => cell.colourAt(place)));
}

/** Grid lines and bevels run from side to side, and a large digit may touch them. */
function clearFrame(isInk: Uint8Array, size: number): void {
  const depths = upTo(Math.round(FRAME * size));
  const along = upTo(size);
  const lines = [...depths, ...depths.map((depth) => size - 1 - depth)].flatMap((at) => [
    along.map((n) => at * size + n),
    along.map((n) => n * size + at),
  ]);
  const isFull = (line: number[]): boolean => sum(line.map((place) => isInk[place])) > 0.9 * size;
  for (const line of lines.filter(isFull)) for (const place of line) isInk[place] = 0;
  for (const n of along) {
    for (const place of [n, n * size, n * size + size - 1, size * size - 1 - n]) isInk[place] = 0;
  }
}

/** Takes the ink that is joined to a place out of `isInk`, whose outermost places are clear. */
function takeBlot(isInk: Uint8Array, size: number, start: number): number[] {
  const blot = [start];
  const steps = [-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1];
  isInk[start] = 0;
  for (const place of blot) {
    for (const step of steps) {
      if (isInk[place + step]) blot.push(place + step);
      isInk[place + step] = 0;
    }
  }
  return blot;
}

/** Some games draw a circle or a box around each digit. */
function withoutRings(blots: number[][], size: number): number[][] {
  const boxes = blots.map((blot) => boundsOf(blot, size));
  const surrounds = (outer: Box, inner: Box): boolean =>
    inner.height >= LEAST_SIGN_HEIGHT * size &&
    outer.left < inner.left &&
    outer.top < inner.top &&
    outer.left + outer.width > inner.left + inner.width &&
    outer.top + outer.height > inner.top + inner.height;
  const isRing = (blot: number[], box: Box): boolean =>
    blot.length < 0.3 * box.width * box.height && boxes.some((inner) => surrounds(box, inner));
  return blots.filter((blot, n) => !isRing(blot, boxes[n]));
}

export interface Ink {
  /** For each place of the cell, from 0 to 1. */
  amounts: Float32Array;
  /** Those that belong to the sign. */
  places: number[];
}

export function inkOf(cell: Raster, background: Colour): Ink {
  const size = cell.width;
  const distances = new Float32Array(size * size).map((_, place) =>
    colourDistance(cell.colourAt(place), background),
  );
  const middle = placesWithin(size, MIDDLE);
  const level =
    quantile(
      middle.map((place) => distances[place]),
      0.97,
    ) + 1;
  const isInk = new Uint8Array(size * size).map((_, place) =>
    distances[place] > INK_LEVEL * level ? 1 : 0,
  );
  clearFrame(isInk, size);
  const blots = withoutRings(
    middle.flatMap((place) => (isInk[place] ? [takeBlot(isInk, size, place)] : [])),
    size,
  );
  const largest = Math.max(...blots.map(({ length }) => length));
  const places = blots.filter(({ length }) => length > largest / 10).flat();
  const amounts = new Float32Array(size * size);
  for (const place of places) {
    for (const near of [place, place - 1, place + 1, place - size, place + size]) {
      amounts[near] = Math.min(1, distances[near] / (0.8 * level));
    }
  }
  return { amounts, places };
}
