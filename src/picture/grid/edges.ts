// Where the colour changes along one axis. The picture is cut into thin strips that run along it.
import { clamp } from '../numbers.js';
import type { Pixels } from '../pixels.js';

const MOST_STRIPS = 350;
const FAINTEST_STEP = 2.5;
/** A step of this size counts half. A faint chequer must not drown among black digits. */
const HALF_WEIGHT_STEP = 8;

/** In pixels: how far an edge may stray from one strip to the next, and the length at which it counts in full. */
const STRAIGHT = 0.6;
const LONG_EDGE = 14;

export interface Strip {
  /** Its middle, on the other axis. */
  across: number;
  /** The edges, in order, and a weight from 0 to 1 for each. */
  places: number[];
  weights: number[];
}

export interface Edges {
  /** The picture's length along the axis. */
  length: number;
  stripWidth: number;
  strips: Strip[];
}

export type PerAxis<Value> = [x: Value, y: Value];

function stripOf(steps: Float32Array, across: number): Strip {
  const strip: Strip = { across, places: [], weights: [] };
  for (let at = 1; at < steps.length - 1; at++) {
    const before = steps[at - 1];
    const after = steps[at + 1];
    if (steps[at] < FAINTEST_STEP || steps[at] <= before || steps[at] < after) continue;
    const step = steps[at] + Math.max(before, after);
    strip.places.push(at + (after - before) / (before + steps[at] + after));
    strip.weights.push(step ** 2 / (step ** 2 + HALF_WEIGHT_STEP ** 2));
  }
  return strip;
}

/** For each edge, through how many strips it has run so far, given the same for the strip before. */
function runsOf({ places }: Strip, before: Strip | undefined, runsBefore: number[]): number[] {
  const earlier = before?.places ?? [];
  let n = 0;
  return places.map((place) => {
    while (earlier[n] < place - STRAIGHT) n++;
    return earlier[n] <= place + STRAIGHT ? runsBefore[n] + 1 : 1;
  });
}

/** The edges of text are short, and those between cells are long. */
function weighByLength(strips: Strip[], stripWidth: number): void {
  const runsThrough = (ordered: Strip[]): number[][] => {
    const runs: number[][] = [];
    ordered.forEach((strip, n) => runs.push(runsOf(strip, ordered[n - 1], runs[n - 1])));
    return runs;
  };
  const forwards = runsThrough(strips);
  const backwards = runsThrough(strips.toReversed()).reverse();
  strips.forEach(({ weights }, strip) => {
    for (let n = 0; n < weights.length; n++) {
      const length = (forwards[strip][n] + backwards[strip][n] - 1) * stripWidth;
      weights[n] *= Math.min(1, length / LONG_EDGE) ** 2;
    }
  });
}

function edgesAlong(pixels: Pixels, axis: 'x' | 'y'): Edges {
  const { width, height } = pixels;
  const [length, breadth] = axis === 'x' ? [width, height] : [height, width];
  const count = clamp(breadth >> 1, 1, MOST_STRIPS);
  const box = { left: 0, top: 0, width, height };
  const raster =
    axis === 'x' ? pixels.sample(box, width, count) : pixels.sample(box, count, height);
  const [along, toNext] = axis === 'x' ? [1, width] : [count, 1];
  const stripWidth = breadth / count;
  const steps = new Float32Array(length + 1);
  const strips = Array.from({ length: count }, (_, n) => {
    for (let at = 1; at < length; at++) {
      const place = n * toNext + at * along;
      steps[at] = raster.distance(place - along, place);
    }
    return stripOf(steps, (n + 0.5) * stripWidth);
  });
  weighByLength(strips, stripWidth);
  return { length, stripWidth, strips };
}

export const edgesOf = (pixels: Pixels): PerAxis<Edges> => [
  edgesAlong(pixels, 'x'),
  edgesAlong(pixels, 'y'),
];

type Range = [from: number, to: number];

export function edgesWithin(edges: Edges, along: Range, across: Range): Edges {
  const isIn = (place: number, [from, to]: Range): boolean => place >= from && place <= to;
  const cut = (strip: Strip): Strip => ({
    across: strip.across,
    places: strip.places.filter((place) => isIn(place, along)),
    weights: strip.weights.filter((_, n) => isIn(strip.places[n], along)),
  });
  return { ...edges, strips: edges.strips.filter((strip) => isIn(strip.across, across)).map(cut) };
}
