// The parts of a square raster that are looked at, as lists of places. All cells of one size share them.
import { upTo } from '../numbers.js';

/** As shares of the side: a sign reaches inside MIDDLE, and a frame stays outside FRAME. */
const MIDDLE = 0.3;
const FRAME = 0.22;
/** The two rings in which a bevel shows. */
const RIMS = [
  [0, 0.09],
  [0.09, 0.18],
];
const VOTERS = 60;
/** Its multiples spread evenly, and fall into no pattern of the pixels. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export interface Zones {
  /** Ever further from the edges. */
  tile: number[];
  plain: number[];
  middle: number[];
  centre: number[];
  /** A few places where a sign may be, and a few around it. */
  innerVoters: number[];
  outerVoters: number[];
  /** Each whole row and column that may be part of a frame, and the outermost places. */
  frameLines: number[][];
  border: number[];
  /** The middle half of the top, bottom, left and right of each ring. */
  rims: number[][];
}

function newZones(size: number): Zones {
  const along = upTo(size);
  const depths = (from: number, to: number): number[] =>
    along.slice(Math.round(from * size), Math.round(to * size));
  const within = (inset: number): number[] => {
    const line = along.slice(Math.round(inset * size), size - Math.round(inset * size));
    return line.flatMap((y) => line.map((x) => y * size + x));
  };
  const linesAt = (depth: number, places = along): number[][] => [
    places.map((n) => depth * size + n),
    places.map((n) => (size - 1 - depth) * size + n),
    places.map((n) => n * size + depth),
    places.map((n) => n * size + size - 1 - depth),
  ];
  const some = (places: number[]): number[] =>
    upTo(VOTERS).map((n) => places[Math.floor(((n * GOLDEN) % 1) * places.length)]);
  const [tile, inner] = [within(0.07), new Set(within(0.2))];
  const half = along.slice(size >> 2, -(size >> 2));
  return {
    tile,
    plain: within(0.25),
    middle: within(MIDDLE),
    centre: within(MIDDLE + 0.04),
    innerVoters: some([...inner]),
    outerVoters: some(tile.filter((place) => !inner.has(place))),
    frameLines: depths(0, FRAME).flatMap((depth) => linesAt(depth)),
    border: linesAt(0).flat(),
    rims: RIMS.flatMap(([from, to]) =>
      upTo(4).map((side) => depths(from, to).flatMap((depth) => linesAt(depth, half)[side])),
    ),
  };
}

const bySize: Partial<Record<number, Zones>> = {};

export function zonesOf({ width }: { width: number }): Zones {
  bySize[width] ??= newZones(width);
  return bySize[width];
}
