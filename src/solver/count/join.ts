// Regions affect each other only through the mine total. Their tallies are multiplied up a
// balanced tree, and the weight of "everything else" is handed back down it to each region.
import type { Budget } from '../budget.js';
import { normalise, zeros, type Tally } from './weights.js';

interface Node extends Tally {
  /** The weight of the rest of the board, for each entry of the tally. */
  outside: number[];
}

/** Both passes return true once done, and false when the caller should yield. */
export class Join {
  /** The regions, then the products: product n is of nodes 2n and 2n + 1. */
  readonly nodes: Node[];
  readonly products: number;
  /** The product and the entry in it that the pass under way has reached. */
  private product = 0;
  private entry = 0;

  constructor(regions: Node[]) {
    this.nodes = regions.length > 0 ? regions.slice() : [{ tally: [1], logScale: 0, outside: [] }];
    this.products = this.nodes.length - 1;
  }

  get root(): Node {
    return this.nodes[this.nodes.length - 1];
  }

  multiply(budget: Budget): boolean {
    for (; this.product < this.products; this.product++) {
      const left = this.nodes[2 * this.product];
      const { tally, logScale } = this.nodes[2 * this.product + 1];
      if (this.entry === 0) {
        const length = left.tally.length + tally.length - 1;
        this.nodes.push({ tally: zeros(length), logScale: left.logScale + logScale, outside: [] });
      }
      const sums = this.root.tally;
      while (this.entry < left.tally.length) {
        const at = this.entry++;
        const weight = left.tally[at];
        for (let n = 0; n < tally.length; n++) sums[at + n] += weight * tally[n];
        if (budget.spend(tally.length + 20)) return false;
      }
      this.root.logScale += Math.log(normalise(sums));
      this.entry = 0;
    }
    return true;
  }

  distribute(budget: Budget): boolean {
    for (; this.product > 0; this.product--) {
      const left = this.nodes[2 * this.product - 2];
      const right = this.nodes[2 * this.product - 1];
      const { outside } = this.nodes[this.products + this.product];
      if (this.entry === 0) {
        left.outside = zeros(left.tally.length);
        right.outside = zeros(right.tally.length);
      }
      const { tally, outside: sums } = right;
      while (this.entry < left.tally.length) {
        const at = this.entry++;
        const weight = left.tally[at];
        let sum = 0;
        for (let n = 0; n < tally.length; n++) {
          sum += tally[n] * outside[at + n];
          sums[n] += weight * outside[at + n];
        }
        left.outside[at] = sum;
        if (budget.spend(2 * tally.length + 20)) return false;
      }
      normalise(left.outside);
      normalise(sums);
      this.entry = 0;
    }
    return true;
  }
}
