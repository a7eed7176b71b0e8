// A sign's shape as numbers that hardly depend on its size, its weight or its font: how much of its
// outline faces each of eight ways, in each part of the box around it.
import { clamp } from '../numbers.js';
import type { Box } from '../types.js';

const WAYS = 8;
const ZONES_ACROSS = 4;
const ZONES_DOWN = 5;
/** The sign is stretched to a square of this side, with a margin for its outline. */
const SIDE = 20;
const MARGIN = 2;
const WHOLE = SIDE + 2 * MARGIN;
/** Or a 1 that is one stroke would become a block. */
const LEAST_ASPECT = 0.55;

/** Of length 1. */
export type Shape = Float32Array;

/** The box around some places of a square raster. */
export function boundsOf(places: number[], size: number): Box {
  let left = size;
  let top = size;
  let right = 0;
  let bottom = 0;
  for (const place of places) {
    const x = place % size;
    const y = (place - x) / size;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  return { left, top, width: right - left, height: bottom - top };
}

function stretched(amounts: Float32Array, size: number): Float32Array {
  const inked: number[] = [];
  for (let place = 0; place < amounts.length; place++) if (amounts[place] >= 0.5) inked.push(place);
  const { left, top, width, height } = boundsOf(inked, size);
  const wide = Math.max(width, LEAST_ASPECT * height);
  return new Float32Array(WHOLE * WHOLE).map((_, place) => {
    const across = ((place % WHOLE) + 0.5 - WHOLE / 2) / SIDE;
    const down = (Math.floor(place / WHOLE) + 0.5 - WHOLE / 2) / SIDE;
    const x = clamp(left + width / 2 + across * wide - 0.5, 0, size - 1.001);
    const y = clamp(top + height / 2 + down * height - 0.5, 0, size - 1.001);
    const at = Math.floor(y) * size + Math.floor(x);
    const above = amounts[at] + (amounts[at + 1] - amounts[at]) * (x % 1);
    const below = amounts[at + size] + (amounts[at + size + 1] - amounts[at + size]) * (x % 1);
    return above + (below - above) * (y % 1);
  });
}

/** Shares a weight among the two nearest zones on each axis, so that a small shift changes little. */
function addToZones(shape: Shape, place: number, way: number, weight: number): void {
  const zoneOf = (at: number, zones: number): number =>
    clamp(((at + 0.5 - MARGIN) / SIDE) * zones - 0.5, 0, zones - 1.001);
  const x = zoneOf(place % WHOLE, ZONES_ACROSS);
  const y = zoneOf(Math.floor(place / WHOLE), ZONES_DOWN);
  const at = (Math.floor(y) * ZONES_ACROSS + Math.floor(x)) * WAYS + (way % WAYS);
  const right = x % 1;
  const below = y % 1;
  shape[at] += weight * (1 - right) * (1 - below);
  shape[at + WAYS] += weight * right * (1 - below);
  shape[at + ZONES_ACROSS * WAYS] += weight * (1 - right) * below;
  shape[at + (ZONES_ACROSS + 1) * WAYS] += weight * right * below;
}

function ofLengthOne(shape: Shape): Shape {
  const length = Math.sqrt(likeness(shape, shape)) || 1;
  return shape.map((value) => value / length);
}

export function shapeOf(amounts: Float32Array, size: number): Shape {
  const ink = stretched(amounts, size);
  const shape = new Float32Array(ZONES_ACROSS * ZONES_DOWN * WAYS);
  // Sobel's weights smooth the steps of a pixel font.
  const slope = (place: number, along: number, beside: number): number =>
    2 * (ink[place + along] - ink[place - along]) +
    (ink[place + along + beside] - ink[place - along + beside]) +
    (ink[place + along - beside] - ink[place - along - beside]);
  for (let y = 1; y < WHOLE - 1; y++) {
    for (let place = y * WHOLE + 1; place < (y + 1) * WHOLE - 1; place++) {
      const across = slope(place, 1, WHOLE);
      const down = slope(place, WHOLE, 1);
      const strength = Math.sqrt(across * across + down * down);
      if (strength < 0.2) continue;
      const way = (Math.atan2(down, across) / (2 * Math.PI) + 1) * WAYS;
      addToZones(shape, place, Math.floor(way), strength * (1 - (way % 1)));
      addToZones(shape, place, Math.floor(way) + 1, strength * (way % 1));
    }
  }
  return ofLengthOne(shape.map((value) => value ** 0.7));
}

export function meanShape(shapes: Shape[]): Shape {
  return ofLengthOne(shapes.reduce((total, shape) => total.map((value, n) => value + shape[n])));
}

/** 1 for the same shape, and less for others. */
export function likeness(a: Shape, b: Shape): number {
  let product = 0;
  for (let n = 0; n < a.length; n++) product += a[n] * b[n];
  return product;
}
