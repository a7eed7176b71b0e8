// Groups the cells that look alike. Each group is then named as one.
import { cheapest, difference, sum } from '../numbers.js';
import { colourDistance, type Colour } from '../raster.js';
import type { Face, Sign } from './face.js';
import { likeness, meanShape } from './shape.js';

/** Bounds the work where no two cells are alike. */
const MOST_LOOKS = 300;

export interface Look extends Face {
  /** Indices into the cells, row by row. */
  cells: number[];
}

/** How unlike two cells are apart from their signs, in levels of brightness. */
export const tileDistance = (a: Face, b: Face): number =>
  colourDistance(a.background, b.background) + difference(a.rim, b.rim);

/** Up to 1 for signs that are alike. */
export function signDistance(a: Sign, b: Sign): number {
  return Math.max(
    (1 - likeness(a.shape, b.shape)) / 0.06,
    colourDistance(a.colour, b.colour) / 30,
    Math.abs(a.height - b.height) / 0.12,
  );
}

/** Up to 1 for cells that are alike. */
function faceDistance(a: Face, b: Face): number {
  if (!a.sign && !b.sign) return tileDistance(a, b) / 7;
  if (!a.sign || !b.sign) return 100;
  return Math.max(signDistance(a.sign, b.sign), colourDistance(a.background, b.background) / 40);
}

const meanOf = (lists: number[][]): number[] =>
  lists[0].map((_, n) => sum(lists.map((list) => list[n])) / lists.length);

function meanSign(signs: Sign[]): Sign {
  const [height, clearness, secondColour] = meanOf(
    signs.map((sign) => [sign.height, sign.clearness, sign.secondColour]),
  );
  const colour = meanOf(signs.map((sign) => sign.colour)) as Colour;
  return {
    shape: meanShape(signs.map(({ shape }) => shape)),
    colour,
    height,
    clearness,
    secondColour,
  };
}

function lookOf(cells: number[], all: Face[]): Look {
  const faces = cells.map((cell) => all[cell]);
  const signs = faces.flatMap(({ sign }) => sign ?? []);
  return {
    cells,
    background: meanOf(faces.map(({ background }) => background)) as Colour,
    rim: meanOf(faces.map(({ rim }) => rim)),
    sign: signs.length > 0 ? meanSign(signs) : null,
  };
}

/** Each cell joins the nearest of `leaders`, or leads a group of its own. */
function groupAround(leaders: Face[], faces: Face[]): Look[] {
  const groups = leaders.map((leader) => ({ leader, cells: new Array<number>() }));
  faces.forEach((face, cell) => {
    const nearest = cheapest(groups, ({ leader }) => faceDistance(face, leader));
    if (faceDistance(face, nearest.leader) <= 1 || groups.length >= MOST_LOOKS)
      nearest.cells.push(cell);
    else groups.push({ leader: face, cells: [cell] });
  });
  return groups.filter(({ cells }) => cells.length > 0).map(({ cells }) => lookOf(cells, faces));
}

/** The second pass groups around the means of the first, which have less noise than any one cell. */
export function looksOf(faces: Face[]): Look[] {
  const rough = groupAround([faces[0]], faces).sort((a, b) => b.cells.length - a.cells.length);
  const distinct = rough.filter(
    (look, n) => !rough.slice(0, n).some((other) => faceDistance(look, other) < 0.7),
  );
  return groupAround(distinct, faces);
}
