// Draws each way to write a sign in several weights, and compares a shape with them all.
import { cheapest, clamp } from '../numbers.js';
import { likeness, shapeOf, type Shape } from './shape.js';
import { SIGNS } from './signs.js';

const SIZE = 28;
/** Pixels from one point of a sign to the next. A sign is higher than it is wide. */
const STEP_X = 1.3;
const STEP_Y = 2;
const HALF_WIDTHS = [0.8, 1.5, 2.3];

export const CLEAR_MATCH = 0.86;

type Point = [x: number, y: number];

const pointOf = (digits: string): Point => [
  SIZE / 2 + (Number(digits[0]) - 4.5) * STEP_X,
  SIZE / 2 + (Number(digits[1]) - 4.5) * STEP_Y,
];

function distanceToLine(x: number, y: number, from: Point, to: Point): number {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  const share = clamp(
    ((x - from[0]) * across + (y - from[1]) * down) / (across ** 2 + down ** 2 || 1),
    0,
    1,
  );
  return Math.sqrt((x - from[0] - share * across) ** 2 + (y - from[1] - share * down) ** 2);
}

/** A ray from a point inside crosses the outline an odd number of times. */
function isInside(x: number, y: number, points: Point[]): boolean {
  const crossed = points.filter((from, n) => {
    const to = points[(n + 1) % points.length];
    if (from[1] > y === to[1] > y) return false;
    return x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]);
  });
  return crossed.length % 2 === 1;
}

function distanceToStroke(x: number, y: number, points: Point[]): number {
  let nearest = Infinity;
  for (let n = 1; n < points.length; n++)
    nearest = Math.min(nearest, distanceToLine(x, y, points[n - 1], points[n]));
  return nearest;
}

/** For each pixel, how far it is from the nearest stroke. */
function distancesTo(sign: string): Float32Array {
  let distances = new Float32Array(SIZE * SIZE).fill(SIZE);
  for (const stroke of sign.split(', ')) {
    const isFilled = stroke.startsWith('#');
    const points = stroke.replace('#', '').split(' ').map(pointOf);
    if (isFilled) points.push(points[0]);
    distances = distances.map((distance, place) => {
      const x = (place % SIZE) + 0.5;
      const y = Math.floor(place / SIZE) + 0.5;
      return isFilled && isInside(x, y, points)
        ? 0
        : Math.min(distance, distanceToStroke(x, y, points));
    });
  }
  return distances;
}

function shapesOf(sign: string): Shape[] {
  const distances = distancesTo(sign);
  return HALF_WIDTHS.map((half) =>
    shapeOf(
      distances.map((distance) => clamp(half + 0.5 - distance, 0, 1)),
      SIZE,
    ),
  );
}

let templates: [symbol: string, shapes: Shape[]][] | undefined;

/** By view text, the likeness of the nearest way to write each sign. */
export function likenessToSigns(shape: Shape): Record<string, number> {
  templates ??= Object.entries(SIGNS).map(([symbol, signs]) => [symbol, signs.flatMap(shapesOf)]);
  return Object.fromEntries(
    templates.map(([symbol, shapes]) => [
      symbol,
      shapes.reduce((best, each) => Math.max(best, likeness(shape, each)), 0),
    ]),
  );
}

/** The best of those likenesses, if it is to a digit from 1 to 8. Otherwise 0. */
export function digitLikeness(likenesses: Record<string, number>): number {
  const [symbol, best] = cheapest(Object.entries(likenesses), ([, value]) => -value);
  return /[1-8]/.test(symbol) ? best : 0;
}
