// Parts the sign in a cell, such as a digit or a flag, from its background, its bevel and its frame.
import { cheapest, quantile } from '../numbers.js';
import { medianColour, type Colour, type Raster } from '../raster.js';
import type { Box } from '../types.js';
import { boundsOf } from './shape.js';
import { zonesOf, type Zones } from './zones.js';

export const LEAST_SIGN_HEIGHT = 0.16;
/** Colours are alike within this share of the sign's contrast. */
const NEAR_COLOUR = 0.25;
/** The share of the sign's contrast from which a place is ink. */
const INK_LEVEL = 0.42;

/** The colour that is common both around the sign and between its strokes, as no bevel or digit is. */
export function backgroundOf(cell: Raster, contrast: number): Colour {
  const { innerVoters, outerVoters } = zonesOf(cell);
  const alike = (place: number, voters: number[]): number[] =>
    voters.filter((other) => cell.distance(place, other) < NEAR_COLOUR * contrast);
  const commonest = cheapest(
    innerVoters.slice(0, 20),
    (place) => -((alike(place, outerVoters).length + 2) ** 2) * alike(place, innerVoters).length,
  );
  return medianColour(alike(commonest, innerVoters).map((place) => cell.colourAt(place)));
}

/** Grid lines and bevels run from side to side, and a large digit may touch them. */
function clearFrame(isInk: Uint8Array, { frameLines, border }: Zones): void {
  const isFull = (line: number[]): boolean =>
    line.reduce((count, place) => count + isInk[place], 0) > 0.9 * line.length;
  for (const line of [...frameLines.filter(isFull), border])
    for (const place of line) isInk[place] = 0;
}

/** Takes the ink that is joined to a place out of `isInk`, whose outermost places are clear. */
function takeBlot(isInk: Uint8Array, size: number, start: number): number[] {
  if (!isInk[start]) return [];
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
  const zones = zonesOf(cell);
  const distances = cell.distancesFrom(background);
  const level =
    quantile(
      zones.middle.map((place) => distances[place]),
      0.97,
    ) + 1;
  const isInk = new Uint8Array(size * size);
  for (let place = 0; place < isInk.length; place++)
    isInk[place] = distances[place] > INK_LEVEL * level ? 1 : 0;
  clearFrame(isInk, zones);
  const blots = withoutRings(
    zones.middle.map((place) => takeBlot(isInk, size, place)).filter(({ length }) => length > 0),
    size,
  );
  const largest = Math.max(...blots.map(({ length }) => length));
  const places = blots.flatMap((blot) => (blot.length > largest / 10 ? blot : []));
  const amounts = new Float32Array(size * size);
  // The soft edge around the sign belongs to it.
  for (const step of [0, -1, 1, -size, size]) {
    for (const place of places)
      amounts[place + step] = Math.min(1, distances[place + step] / (0.8 * level));
  }
  return { amounts, places };
}
