// From a rough pitch to evenly spaced lines that run between the cells.
import { cheapest, quantile, sum, upTo } from '../numbers.js';
import type { Edges, PerAxis, Strip } from './edges.js';

export interface Lines {
  pitch: number;
  /** The place of any one of them. */
  origin: number;
}

const TURN = 2 * Math.PI;
const COARSE_HARMONICS = 4;
const MOST_HARMONICS = 8;
/** A cell is cut into this many parts along the axis, and across it. */
const PARTS = 24;
const BANDS = 8;
/** In cells. */
const AREA = 3;
const CROSSING_WEIGHT = 0.3;

/** An edge counts by how many others lie one or two cells from it, which leaves out the clutter. */
function repeatingEdges({ length, stripWidth, strips }: Edges, pitch: number): Edges {
  const reach = 1 + Math.round(pitch / 60);
  const margin = Math.ceil(2 * pitch) + reach + 1;
  const marks = new Uint8Array(length + 2 * margin);
  const weigh = ({ across, places, weights }: Strip): Strip => {
    marks.fill(0);
    for (const place of places) {
      const middle = Math.round(margin + place);
      for (let at = middle - reach; at <= middle + reach; at++) marks[at] = 1;
    }
    const markAt = (place: number): number => marks[Math.round(margin + place)];
    const partners = (place: number): number =>
      markAt(place - pitch) +
      markAt(place + pitch) +
      markAt(place - 2 * pitch) +
      markAt(place + 2 * pitch);
    return {
      across,
      places,
      weights: weights.map((weight, n) => weight * (1 + partners(places[n])) ** 2),
    };
  };
  return { length, stripWidth, strips: strips.map(weigh) };
}

/** Lines of text repeat too, but only downwards. So each area counts by the axis that repeats less there. */
function keepBothWays(edges: PerAxis<Edges>, pitches: PerAxis<number>): void {
  const [width, height] = pitches.map((pitch) => AREA * pitch);
  const areasAcross = Math.ceil(edges[0].length / width) + 1;
  const totals = edges.map(
    () => new Float64Array(areasAcross * (Math.ceil(edges[1].length / height) + 1)),
  );
  const eachEdge = (
    visit: (weights: number[], n: number, axis: number, area: number) => void,
  ): void => {
    edges.forEach(({ strips }, axis) => {
      for (const { across, places, weights } of strips) {
        for (let n = 0; n < places.length; n++) {
          const x = axis === 0 ? places[n] : across;
          const y = axis === 0 ? across : places[n];
          visit(weights, n, axis, Math.floor(y / height) * areasAcross + Math.floor(x / width));
        }
      }
    });
  };
  const stripWidths = edges.map(({ stripWidth }) => stripWidth);
  eachEdge((weights, n, axis, area) => {
    totals[axis][area] += weights[n] * stripWidths[axis];
  });
  eachEdge((weights, n, axis, area) => {
    weights[n] *= Math.min(1, totals[1 - axis][area] / totals[axis][area]);
  });
}

/** The pitch, within that share of the rough one, at which the edges line up best. */
function tunePitch({ length, strips }: Edges, rough: number, tolerance: number): number {
  const profile = new Float64Array(2 * length + 1);
  for (const { places, weights } of strips) {
    for (let n = 0; n < places.length; n++) profile[Math.round(2 * places[n])] += weights[n];
  }
  const harmonics = Math.min(MOST_HARMONICS, Math.floor(rough / 3));
  const powerAt = (frequency: number): number => {
    // Goertzel's recurrence gives one frequency's power with no sine for each place.
    const factor = 2 * Math.cos((TURN * frequency) / 2);
    let last = 0;
    let before = 0;
    for (let at = 0; at < profile.length; at++) {
      const next = profile[at] + factor * last - before;
      before = last;
      last = next;
    }
    return last * last + before * before - factor * last * before;
  };
  const bestAround = (middle: number, share: number, count: number): number => {
    // Steps so fine that the highest harmonic turns a third across the picture.
    const steps = Math.ceil((3 * share * count * length) / rough) + 2;
    const pitches = upTo(2 * steps + 1).map((n) => middle * (1 + share * (n / steps - 1)));
    return cheapest(pitches, (pitch) => -sum(upTo(count).map((n) => powerAt((n + 1) / pitch))));
  };
  const coarse = bestAround(rough, tolerance, Math.min(harmonics, COARSE_HARMONICS));
  return bestAround(coarse, Math.min(tolerance, rough / length / 6), harmonics);
}

/** Lays all cells on top of each other. Gives the mean weight of the edges in each band and part. */
function folded({ strips }: Edges, pitch: number, pitchAcross: number): number[][] {
  const bands = upTo(BANDS).map(() => ({ count: 0, totals: new Array<number>(PARTS).fill(0) }));
  for (const { across, places, weights } of strips) {
    const band = bands[Math.floor((across / pitchAcross) * BANDS) % BANDS];
    band.count++;
    for (let n = 0; n < places.length; n++) {
      const part = (places[n] / pitch) * PARTS;
      const whole = Math.floor(part);
      band.totals[whole % PARTS] += weights[n] * (1 - part + whole);
      band.totals[(whole + 1) % PARTS] += weights[n] * (part - whole);
    }
  }
  return bands.map(({ count, totals }) => totals.map((total) => total / (count || 1)));
}

/**
 * Where the line between cells is, as a share of the pitch. Its edges run along a whole side, as no
 * digit's do, and lie on both sides of it where there are gaps or bevels. So it goes through their
 * mean, and away from the edges that run the other way.
 */
function phaseOf(own: number[][], crossing: number[][]): number {
  const pulls = [
    ...upTo(PARTS).map((part) => [
      part / PARTS,
      quantile(
        own.map((band) => band[part]),
        0.3,
      ),
    ]),
    ...crossing.map((band, n) => [(n + 0.5) / BANDS, (-CROSSING_WEIGHT * sum(band)) / BANDS]),
  ];
  const [y, x] = [Math.sin, Math.cos].map((axis) =>
    sum(pulls.map(([phase, pull]) => pull * axis(TURN * phase))),
  );
  return Math.atan2(y, x) / TURN;
}

export function latticeOf(
  edges: PerAxis<Edges>,
  rough: PerAxis<number>,
  tolerance: PerAxis<number>,
): PerAxis<Lines> {
  const repeating: PerAxis<Edges> = [
    repeatingEdges(edges[0], rough[0]),
    repeatingEdges(edges[1], rough[1]),
  ];
  keepBothWays(repeating, rough);
  const pitches = repeating.map((each, axis) => tunePitch(each, rough[axis], tolerance[axis]));
  const folds = repeating.map((each, axis) => folded(each, pitches[axis], pitches[1 - axis]));
  const linesAlong = (axis: number): Lines => ({
    pitch: pitches[axis],
    origin: phaseOf(folds[axis], folds[1 - axis]) * pitches[axis],
  });
  return [linesAlong(0), linesAlong(1)];
}
