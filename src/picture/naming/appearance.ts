// What each name costs a look, by its appearance alone. A cost is roughly a log of unlikeliness.
import { FLAG, HIDDEN } from '../../engine/symbols.js';
import type { Sign } from '../cells/face.js';
import { tileDistance, type Look } from '../cells/looks.js';
import { CLEAR_MATCH, digitLikeness, likenessToSigns } from '../cells/templates.js';
import { clamp, quantile } from '../numbers.js';
import { AS_HIDDEN, isPlain, SYMBOLS } from './symbols.js';

const COST_OF_UNLIKENESS = 45;
/** A flag can be any picture, and a hidden cell can have a pattern. They match any sign this well. */
const ANY_FLAG = 0.78;
const ANY_PATTERN = 0.73;
/** High numbers are rare, and few games write a 0. */
const RARITY = [4, 0, 0, 0.2, 0.5, 1, 1.6, 2.2, 2.8, 1, 0];
const NEVER = 1000;

/** Most games have a blue 1, a green 2 and a red 3. */
function usualNumberFor({ colour: [, blueness, redness] }: Sign): number | undefined {
  if (blueness > 12 && redness < 0) return 1;
  if (blueness < -4 && redness < -4) return 2;
  return redness > 20 ? 3 : undefined;
}

interface Match {
  sign: Sign;
  /** By view text. */
  likeness: Record<string, number>;
  cells: number;
}

/** One game's digits have one height. */
function digitHeightOf(matches: Match[]): number | undefined {
  const heights = matches
    .filter(({ likeness }) => digitLikeness(likeness) > CLEAR_MATCH)
    .flatMap(({ sign, cells }) => new Array<number>(cells).fill(sign.height));
  return heights.length > 0 ? quantile(heights, 0.5) : undefined;
}

function costsOfSign({ sign, likeness }: Match, digitHeight = sign.height): number[] {
  const usual = usualNumberFor(sign);
  const byHeight = 60 * Math.max(0, Math.abs(Math.log(sign.height / digitHeight)) - 0.15);
  const asDigit = Math.min(byHeight, 10) + 8 * clamp(sign.secondColour - 0.1, 0, 0.3);
  const costAs = (symbol: string): number => {
    const byShape = (least = 0): number =>
      COST_OF_UNLIKENESS * (1 - Math.max(likeness[symbol], least));
    if (symbol === HIDDEN) return byShape(ANY_PATTERN);
    // No flag is faint.
    if (symbol === FLAG) return byShape(ANY_FLAG) + 4 * Math.max(0, 2.5 - sign.clearness);
    return byShape() + asDigit;
  };
  const costs = SYMBOLS.map(
    (symbol, name) => costAs(symbol) + RARITY[name] - (name === usual ? 0.7 : 0),
  );
  const least = Math.min(...costs);
  // A faint sign that is like no digit may be noise on a plain cell.
  const asNoise = Math.max(0, 5 * (sign.clearness - 1) + 8 - least);
  return costs.map((cost, name) =>
    isPlain(name) ? Math.min(cost - least, asNoise) : cost - least,
  );
}

/** By look and name, for one cell. */
export function costsByShape(looks: Look[]): number[][] {
  const matches = looks.map(
    ({ sign, cells }) =>
      sign && { sign, likeness: likenessToSigns(sign.shape), cells: cells.length },
  );
  const digitHeight = digitHeightOf(matches.filter((match) => match !== null));
  return matches.map((match) =>
    match ? costsOfSign(match, digitHeight) : SYMBOLS.map((_, name) => (isPlain(name) ? 0 : NEVER)),
  );
}

/** How unlike any other tile a tile counts as, where there is none of a kind to compare it with. */
const UNSEEN_KIND = 14;

export const isSameTile = (a: Look, b: Look): boolean => tileDistance(a, b) < UNSEEN_KIND;

/** Adds what the other looks tell, once they have names: open cells share a tile, and so do hidden ones. */
export function withTiles(costs: number[][], looks: Look[], names: number[]): number[][] {
  return looks.map((look, n) => {
    const nearest = (isOfKind: (name: number) => boolean): number => {
      const others = looks.filter((_, other) => other !== n && isOfKind(names[other]));
      const distances = others.map((other) => tileDistance(look, other) + 6 / other.cells.length);
      return Math.min(...distances, others.length > 0 ? 60 : UNSEEN_KIND) + 3;
    };
    const lean = Math.log(
      nearest((name) => name < AS_HIDDEN) / nearest((name) => name >= AS_HIDDEN),
    );
    const weight = look.sign ? 1 : 1.5;
    return costs[n].map(
      (cost, name) => cost + weight * Math.max(0, name < AS_HIDDEN ? lean : -lean),
    );
  });
}
