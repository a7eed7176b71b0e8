// Guesses the size of a cell. Each pair of edges in a strip votes for the distance between them,
// and a grid gives peaks at every multiple of its pitch.
import { sum, upTo } from '../numbers.js';
import type { Edges, PerAxis } from './edges.js';

const LEAST_PITCH = 11;
const MOST_PITCH = 260;
const MULTIPLES = 4;
const LONGEST_DISTANCE = 2.5 * MOST_PITCH;
/** Bounds the work on a picture that is all noise. */
const MOST_VOTES = 12_000_000;
const SQUARE_GUESSES = 4;
/** A guess with less than this share of the best one's score is not worth its time. */
const LEAST_SHARE = 0.25;
const MOST_ASPECT = 1.5;
/** Pitches that differ by less are the same guess, since each is tuned afterwards. */
export const PITCH_TOLERANCE = 0.03;

const PITCHES = upTo(Math.ceil(Math.log(MOST_PITCH / LEAST_PITCH) / 0.004)).map(
  (n) => LEAST_PITCH * Math.exp(0.004 * n),
);

function votesOf({ length, strips }: Edges): Float64Array {
  const votes = new Float64Array(Math.min(length, LONGEST_DISTANCE) + 2);
  const pairs = sum(strips.map(({ places }) => places.length ** 2)) * (votes.length / length);
  const every = Math.ceil(pairs / MOST_VOTES);
  for (const { places, weights } of strips.filter((_, n) => n % every === 0)) {
    for (let from = 0; from < places.length; from++) {
      for (let to = from + 1; to < places.length; to++) {
        const distance = places[to] - places[from];
        if (distance >= votes.length - 1) break;
        const whole = Math.floor(distance);
        const weight = weights[from] * weights[to];
        votes[whole] += weight * (1 - distance + whole);
        votes[whole + 1] += weight * (distance - whole);
      }
    }
  }
  return votes;
}

/** For each of the pitches, how far its multiples stand out from the distances around them. */
function scoresOf(edges: Edges): number[] {
  const votes = votesOf(edges);
  const below = [0];
  for (const count of votes) below.push(below[below.length - 1] + count);
  const sumBelow = (distance: number): number => {
    const whole = Math.floor(distance + 0.5);
    return below[whole] + votes[whole] * (distance + 0.5 - whole);
  };
  const meanAround = (distance: number, reach: number): number =>
    (sumBelow(distance + reach) - sumBelow(distance - reach)) / (2 * reach);
  return PITCHES.map((pitch) => {
    const multiples = upTo(MULTIPLES)
      .map((n) => (n + 1) * pitch)
      .filter((distance) => distance + pitch / 2 < votes.length - 1);
    const peaks = multiples.map((at) => meanAround(at, 0.8) - meanAround(at, pitch / 2));
    return sum(peaks) / Math.max(2, peaks.length);
  });
}

const isNear = (a: number, b: number): boolean => Math.abs(Math.log(a / b)) < PITCH_TOLERANCE;

function bestPitches(scores: number[], count: number): number[] {
  const best: number[] = [];
  for (const n of upTo(scores.length).sort((a, b) => scores[b] - scores[a])) {
    if (best.length === count || scores[n] <= 0) break;
    if (!best.some((pitch) => isNear(pitch, PITCHES[n]))) best.push(PITCHES[n]);
  }
  return best;
}

/** The best first. A chequer, or a board of few cells, can peak higher at a multiple of its pitch. */
function likelyPitches(scores: number[], count: number): number[] {
  const best = bestPitches(scores, count);
  const scoreNear = (pitch: number): number =>
    Math.max(0, ...scores.filter((_, n) => isNear(pitch, PITCHES[n])));
  return [...best, best[0] / 2, best[1] / 2, best[0] / 3].filter(
    (pitch) => scoreNear(pitch) > LEAST_SHARE * scoreNear(best[0]),
  );
}

export function guessPitches(edges: PerAxis<Edges>): PerAxis<number>[] {
  const [alongX, alongY] = edges.map(scoresOf);
  const together = alongX.map((score, n) => Math.min(score, alongY[n]) + (score + alongY[n]) / 4);
  const [widths, heights] = [alongX, alongY].map((scores) => likelyPitches(scores, 2));
  const squares = [
    ...likelyPitches(together, SQUARE_GUESSES),
    ...widths.slice(0, 1),
    ...heights.slice(0, 1),
  ];
  const guesses = [
    ...squares.map((pitch): PerAxis<number> => [pitch, pitch]),
    ...widths.flatMap((width) => heights.map((height): PerAxis<number> => [width, height])),
  ].filter(([width, height]) => Math.max(width / height, height / width) <= MOST_ASPECT);
  return guesses.filter(
    ([width, height], n) =>
      guesses.findIndex((other) => isNear(width, other[0]) && isNear(height, other[1])) === n,
  );
}
