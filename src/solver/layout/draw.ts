// Draws one of the layouts that a count has weighed, each equally likely. It retraces the count from
// its end: the mines of all regions together, then of each region, then of each group in it. Every
// choice is as likely as the weight of the layouts that it leaves.
import type { Random } from '../../engine/random.js';
import type { Steps } from '../../engine/steps.js';
import type { Join } from '../count/join.js';
import type { Sweep } from '../count/sweep.js';

const WEIGHTS_PER_STEP = 20_000;

/** As many random bits as a float holds. */
const fraction = (random: Random): number =>
  (random.below(2 ** 26) * 2 ** 27 + random.below(2 ** 27)) / 2 ** 53;

/** The index of one of the weights, never of a zero. */
function pick(weights: number[], random: Random): number {
  let left = fraction(random) * weights.reduce((sum, weight) => sum + weight, 0);
  let picked = 0;
  for (let n = 0; n < weights.length && left >= 0; n++) {
    if (weights[n] > 0) picked = n;
    left -= weights[n];
  }
  return picked;
}

/** For each region, how many mines it gets beyond its fewest. */
export function* drawExtraMines(join: Join, random: Random): Steps<number[]> {
  const { nodes, products, root } = join;
  const extras = new Array<number>(nodes.length).fill(0);
  const rootWeights = root.tally.map((weight, n) => weight * root.outside[n]);
  extras[nodes.length - 1] = pick(rootWeights, random);
  let work = 0;
  for (let product = products - 1; product >= 0; product--) {
    const both = extras[products + 1 + product];
    const left = nodes[2 * product].tally;
    const right = nodes[2 * product + 1].tally;
    const weights = left.map((weight, n) => {
      return n <= both && both - n < right.length ? weight * right[both - n] : 0;
    });
    extras[2 * product] = pick(weights, random);
    extras[2 * product + 1] = both - extras[2 * product];
    work += left.length + 20;
    if (work < WEIGHTS_PER_STEP) continue;
    work = 0;
    yield;
  }
  return extras;
}

/** Gives the function that says, for each of `cells` cells in turn, whether it gets one of `mines`. */
export function spreading(mines: number, cells: number, random: Random): () => boolean {
  return () => {
    const isMine = mines > 0 && random.below(cells) < mines;
    cells--;
    if (isMine) mines--;
    return isMine;
  };
}

/** Walks a region's graph back from its end, and returns the cells that get its `mines`. */
export function* drawRegion(sweep: Sweep, mines: number, random: Random): Steps<number[]> {
  const { order, edges, edgeStarts, nodeStarts } = sweep.graph;
  const chosen: number[] = [];
  let node = nodeStarts[nodeStarts.length - 1] - 1;
  let work = 0;
  for (let layer = order.length - 1; layer >= 0; layer--) {
    const { cells } = order[layer];
    const arriving: number[] = [];
    for (let at = edgeStarts[layer]; at < edgeStarts[layer + 1]; at += 3) {
      if (edges[at + 1] === node) arriving.push(at);
    }
    const weights = arriving.map((at) => {
      const held = edges[at + 2];
      return sweep.weightOf(held, cells.length) * sweep.reachOf(edges[at], mines - held);
    });
    const edge = arriving[pick(weights, random)];
    chosen.push(...cells.filter(spreading(edges[edge + 2], cells.length, random)));
    node = edges[edge];
    mines -= edges[edge + 2];
    work += edgeStarts[layer + 1] - edgeStarts[layer] + 20;
    if (work < WEIGHTS_PER_STEP) continue;
    work = 0;
    yield;
  }
  return chosen;
}
