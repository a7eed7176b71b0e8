// Weighs the paths through a region's graph. The forward pass gives each node the weight of the
// ways to reach it, by mines used; the backward pass gives it the weight of the ways to finish the
// board from there. Their product along a group's edges is that group's share of all layouts.
import type { Budget } from '../budget.js';
import type { Graph } from './graph.js';
import type { Group } from './groups.js';
import { chance, normalise, TRUSTED, zeros } from './weights.js';

const STEPS_PER_WEIGHT = 8;

/** The ways to choose k cells of a group of n, at `9 * n + k`. */
const CHOICES = zeros(81);
for (let n = 0; n <= 8; n++) {
  for (let k = 0, ways = 1; k <= n; ways = (ways * (n - k)) / ++k) CHOICES[9 * n + k] = ways;
}

export class Sweep {
  /** The weight of each number of mines in the region, from `fewest` up. */
  tally: number[] = [];
  /** The weight of the rest of the board, for each entry of the tally. */
  outside: number[] = [];
  readonly fewest: number;
  readonly most: number;
  /** The logarithm of what the tally was divided by. */
  logScale = 0;
  readonly graph: Graph;
  /** For each node, the fewest mines that reach it. */
  private readonly lows: number[];
  /** Where each node's weights start. A dead end has none. */
  private readonly starts: number[];
  private reach: number[] = [];
  private finish: number[] = [];
  /** How far the pass under way has come. */
  private layer = 0;
  /** A mine's weight, to the powers 0 to 8. */
  private tilts: number[] = [];

  constructor(graph: Graph, budget: Budget) {
    const { edges, nodeStarts } = graph;
    const nodes = nodeStarts[nodeStarts.length - 1];
    const lows = new Array<number>(nodes).fill(2 ** 29);
    const highs = new Array<number>(nodes).fill(-1);
    const starts = new Array<number>(nodes + 1).fill(0);
    // First `starts` marks the nodes that lead to the end.
    starts[nodes] = 1;
    for (let at = edges.length - 3; at >= 0; at -= 3) {
      starts[edges[at] + 1] |= starts[edges[at + 1] + 1];
    }
    lows[0] = 0;
    highs[0] = 0;
    for (let at = 0; at < edges.length; at += 3) {
      const to = edges[at + 1];
      if (starts[to + 1] === 0) continue;
      lows[to] = Math.min(lows[to], lows[edges[at]] + edges[at + 2]);
      highs[to] = Math.max(highs[to], highs[edges[at]] + edges[at + 2]);
    }
    for (let node = 0; node < nodes; node++) {
      starts[node + 1] = starts[node] + Math.max(0, highs[node] - lows[node] + 1);
    }
    // Two numbers for each node, and the weights of both passes.
    budget.keep(2 * nodes + 2 * starts[nodes]);
    this.graph = graph;
    this.lows = lows;
    this.starts = starts;
    this.fewest = lows[nodes - 1];
    this.most = highs[nodes - 1];
    budget.spend(4 * edges.length + 100);
  }

  /** The groups that the region's own clues settle, whatever the mine total. */
  settledGroups(): Group[] {
    const { order, edges, edgeStarts } = this.graph;
    return order.filter((group, layer) => {
      let seen = 0;
      for (let at = edgeStarts[layer]; at < edgeStarts[layer + 1]; at += 3) {
        const to = edges[at + 1];
        if (this.starts[to + 1] > this.starts[to]) seen |= 1 << edges[at + 2];
      }
      return seen === 1 || seen === 1 << group.cells.length;
    });
  }

  /** The weight of all the ways to put `mines` in a group of `size` cells. */
  weightOf(mines: number, size: number): number {
    return CHOICES[9 * size + mines] * this.tilts[mines];
  }

  /** After the forward pass: the weight of the ways to reach a node with so many mines. */
  reachOf(node: number, mines: number): number {
    const at = this.starts[node] + mines - this.lows[node];
    return at >= this.starts[node] && at < this.starts[node + 1] ? this.reach[at] : 0;
  }

  reset(tilts: number[]): void {
    this.tilts = tilts;
    this.logScale = 0;
    this.layer = 0;
  }

  /** Returns true once the tally is ready, and false when the caller should yield. */
  forward(budget: Budget): boolean {
    const { order, edges, edgeStarts, nodeStarts } = this.graph;
    const lows = this.lows;
    const starts = this.starts;
    if (this.layer === 0) {
      this.reach = zeros(starts[starts.length - 1]);
      this.reach[0] = 1;
    }
    const reach = this.reach;
    while (this.layer < order.length) {
      const layer = this.layer++;
      const size = order[layer].cells.length;
      for (let at = edgeStarts[layer]; at < edgeStarts[layer + 1]; at += 3) {
        const from = edges[at];
        const to = edges[at + 1];
        const mines = edges[at + 2];
        if (starts[to + 1] === starts[to]) continue;
        const weight = this.weightOf(mines, size);
        const shift = starts[to] + lows[from] + mines - lows[to] - starts[from];
        const end = starts[from + 1];
        for (let n = starts[from]; n < end; n++) reach[n + shift] += weight * reach[n];
      }
      const first = starts[nodeStarts[layer + 1]];
      const end = starts[nodeStarts[layer + 2]];
      this.logScale += Math.log(normalise(reach, first, end));
      if (budget.spend(STEPS_PER_WEIGHT * (end - first) + 50)) return false;
    }
    this.tally = reach.slice(starts[starts.length - 2]);
    return true;
  }

  /** Gives each group its risk. Returns true once done, and false when the caller should yield. */
  backward(budget: Budget): boolean {
    const { order, edges, edgeStarts, nodeStarts } = this.graph;
    const lows = this.lows;
    const starts = this.starts;
    const reach = this.reach;
    if (this.layer === order.length) {
      this.finish = zeros(reach.length);
      const last = reach.length - this.outside.length;
      for (let n = 0; n < this.outside.length; n++) this.finish[last + n] = this.outside[n];
    }
    const finish = this.finish;
    while (this.layer > 0) {
      const layer = --this.layer;
      const size = order[layer].cells.length;
      let mineWeight = 0;
      let safeWeight = 0;
      for (let at = edgeStarts[layer]; at < edgeStarts[layer + 1]; at += 3) {
        const from = edges[at];
        const to = edges[at + 1];
        const mines = edges[at + 2];
        if (starts[to + 1] === starts[to]) continue;
        const weight = this.weightOf(mines, size);
        const shift = starts[to] + lows[from] + mines - lows[to] - starts[from];
        const end = starts[from + 1];
        let through = 0;
        for (let n = starts[from]; n < end; n++) {
          const onward = weight * finish[n + shift];
          finish[n] += onward;
          through += reach[n] * onward;
        }
        mineWeight += through * mines;
        safeWeight += through * (size - mines);
      }
      if (mineWeight + safeWeight < TRUSTED * 1e-10) budget.giveUp();
      order[layer].risk = chance(mineWeight, safeWeight);
      const first = starts[nodeStarts[layer]];
      const end = starts[nodeStarts[layer + 1]];
      normalise(finish, first, end);
      if (budget.spend(STEPS_PER_WEIGHT * (end - first) + 50)) return false;
    }
    return true;
  }
}
