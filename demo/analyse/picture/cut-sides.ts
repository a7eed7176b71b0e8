// On which sides a picture may have cut its board. To take a cut for a wall makes cells look certain
// that are not, and the other mistake only costs a few steps. So a wall has to be seen.
import { readPosition } from 'spam-sweeper/formats';
import type { PictureReading } from 'spam-sweeper/picture';
import { SIDES, type Side } from '../position/draft.js';

/** In cells: the least that must show beyond a side to tell what lies there. */
const LEAST_ROOM = 0.12;
/** Once a picture is known to be a crop, it takes this much to show a wall. */
const SLIVER = 0.3;
/** In levels of red, green or blue. */
const OTHER_COLOUR = 7;

interface Edge {
  cells: number;
  /** How much of the picture lies beyond it, in cells. */
  room: number;
  /** At so many cells along the side, and so many outwards from it. */
  colourAt: (along: number, out: number) => number[];
}

function edgeOf({ data, width, height }: ImageData, { grid }: PictureReading, side: Side): Edge {
  const [cellWidth, cellHeight] = [grid.width / grid.columns, grid.height / grid.rows];
  const [right, bottom] = [grid.left + grid.width, grid.top + grid.height];
  const pixel = (x: number, y: number): number[] => {
    const within = (place: number, length: number): number =>
      Math.max(0, Math.min(Math.floor(place), length - 1));
    const at = 4 * (within(y, height) * width + within(x, width));
    return [...data.subarray(at, at + 3)];
  };
  const level = (y: number, sign: number, room: number): Edge => ({
    cells: grid.columns,
    room: room / cellHeight,
    colourAt: (along, out) => pixel(grid.left + along * cellWidth, y + sign * out * cellHeight),
  });
  const upright = (x: number, sign: number, room: number): Edge => ({
    cells: grid.rows,
    room: room / cellWidth,
    colourAt: (along, out) => pixel(x + sign * out * cellWidth, grid.top + along * cellHeight),
  });
  return {
    top: level(grid.top, -1, grid.top),
    bottom: level(bottom, 1, height - bottom),
    left: upright(grid.left, -1, grid.left),
    right: upright(right, 1, width - right),
  }[side];
}

const differ = (a: number[], b: number[]): boolean =>
  a.some((value, n) => Math.abs(value - b[n]) > OTHER_COLOUR);

/** From -0.25 to 0.25, finely enough to meet a thin line. */
const OFFSETS = Array.from({ length: 51 }, (_, n) => (n - 25) / 100);

/** The lines between the cells go on beyond it, or the cells' own colour does, up to the picture's edge. */
function showsMoreCells({ cells, room, colourAt }: Edge): boolean {
  const [near, out] = [Math.min(LEAST_ROOM, room / 2), Math.min(0.35, room * 0.8)];
  const places = Array.from({ length: cells - 1 }, (_, n) => n + 1);
  const hasLine = (at: number, depth: number): boolean =>
    OFFSETS.some((offset) => differ(colourAt(at + offset, depth), colourAt(at - 0.25, depth)));
  // Close to the board too, as the words in a title bar are not.
  const lines = places.filter((at) => hasLine(at, near) && hasLine(at, out));
  const merged = places.filter((at) =>
    OFFSETS.every((offset) => !differ(colourAt(at - 0.5, offset), colourAt(at - 0.5, out))),
  );
  return lines.length > places.length / 2 || (room < 1 && merged.length > places.length / 2);
}

export function cutSidesOf(image: ImageData, reading: PictureReading): Side[] {
  const edges = SIDES.map((side) => edgeOf(image, reading, side));
  const isCut = edges.map((edge) => edge.room >= LEAST_ROOM && showsMoreCells(edge));
  const isCrop = isCut.includes(true);
  // Players crop a whole board closely too, and its size then gives it away.
  if (!isCrop && readPosition(reading.view.join('/'), { assumeLevel: true }).assumed) return [];
  const mayBeCrop = isCrop || edges.some(({ room }) => room < LEAST_ROOM);
  return SIDES.filter((_, n) => isCut[n] || (mayBeCrop && edges[n].room < SLIVER));
}
