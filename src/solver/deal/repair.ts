// Mends a layout where the player is stuck, for boards that chance alone would never get right.
//
// Swapping two cells that are both still unknown leaves every deduction so far valid: the one-clue
// rule used only clues with no unknown neighbour left, and the two-clue rule only a difference
// between clues that share all of theirs. So play goes on from where it stuck. Only when the
// unknown cells run out, or are walled in, does a known mine move and play start again.
import type { Random } from '../../engine/random.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import { BITS, MINE, UNKNOWN } from '../knowledge.js';
import type { Trial } from './trial.js';

const MOST_FRUITLESS_SWAPS = 40;
/** How many of the oldest stuck clues compete for the next swap. */
const CLUES_COMPARED = 8;
const CELLS_PER_MOVED_MINE = 500;

export class Repair {
  private readonly trial: Trial;
  private readonly random: Random;
  private readonly budget: Budget;
  /** Holds every unknown cell; known ones are dropped as they are drawn. */
  private pool = new Int32Array();
  private poolSize = 0;
  private oldestClue = 0;

  constructor(trial: Trial, random: Random, budget: Budget) {
    this.trial = trial;
    this.random = random;
    this.budget = budget;
  }

  *run(): Steps<void> {
    const trial = this.trial;
    for (;;) {
      yield* trial.restart();
      this.pool = trial.spots.slice();
      this.poolSize = this.pool.length;
      this.oldestClue = 0;
      for (let fruitless = 0; fruitless < MOST_FRUITLESS_SWAPS; fruitless++) {
        const before = trial.player.unknownCells;
        yield* trial.play();
        if (trial.cleared) return;
        if (trial.player.unknownCells < before) fruitless = 0;
        if (!this.swapAtStuckClue()) break;
      }
      yield* this.moveMinesAway();
    }
  }

  /** Returns false if no clue is left to work from. */
  private swapAtStuckClue(): boolean {
    const { mines, player, count, spots } = this.trial;
    const { clues, need, sides } = player;
    while (this.oldestClue < clues.length && sides[clues[this.oldestClue]] === 0) {
      this.oldestClue++;
    }
    if (this.oldestClue === clues.length) return false;

    // Push mines ahead or pull them back, whichever keeps the rest of the board at its density.
    const pulls = player.unknownMines * spots.length > count * player.unknownCells;
    let best = 0;
    let lowest = Infinity;
    for (let n = this.oldestClue, seen = 0; n < clues.length && seen < CLUES_COMPARED; n++) {
      const clue = clues[n];
      if (sides[clue] === 0) continue;
      seen++;
      const swaps = pulls ? BITS[sides[clue]] - need[clue] : need[clue];
      const cost = 4 * swaps + this.random.below(4);
      if (cost < lowest) [best, lowest] = [clue, cost];
    }
    const held = pulls ? 0 : 1;
    const cells = player.cellsOn(best).filter((cell) => mines[cell] === held);
    const cell = cells[this.random.below(cells.length)];
    const partner = this.drawUnknown(1 - held);
    for (const index of [cell, partner]) {
      player.renumberAround(index, mines[index] ? -1 : 1);
      mines[index] ^= 1;
    }
    return true;
  }

  /** Moves some of the mines that are in the way: on a large board, many pockets may be left. */
  private *moveMinesAway(): Steps<void> {
    const { mines, player, spots } = this.trial;
    const { grid, kinds, unknownCells, unknownMines } = player;
    const walledIn = this.oldestClue === player.clues.length;
    const inTheWay: number[] = [];
    yield* inRuns(0, this.poolSize, (from, to) => {
      for (const cell of this.pool.subarray(from, to)) {
        if (kinds[cell] !== UNKNOWN) continue;
        for (const offset of grid.offsets) {
          if (walledIn ? kinds[cell + offset] === MINE : mines[cell + offset])
            inTheWay.push(cell + offset);
        }
        if (mines[cell] && !walledIn) inTheWay.push(cell);
      }
    });
    this.budget.spend(unknownCells);
    const wanted = Math.min(
      (unknownCells - unknownMines) / 2,
      grid.cellCount / CELLS_PER_MOVED_MINE,
    );
    for (let moved = 0; moved < wanted; moved++) {
      const source = inTheWay[this.random.below(inTheWay.length)];
      if (!mines[source]) continue;
      let target: number;
      do target = spots[this.random.below(spots.length)];
      while (mines[target]);
      mines[source] = 0;
      mines[target] = 1;
    }
  }

  /** While the board is not cleared, the unknown cells hold both a mine and a safe cell. */
  private drawUnknown(holding: number): number {
    const { pool } = this;
    // A random draw from a huge board misses the processor's cache.
    const cost = 1 + pool.length / 250_000;
    for (;;) {
      this.budget.spend(cost);
      const at = this.random.below(this.poolSize);
      const cell = pool[at];
      if (this.trial.player.kinds[cell] !== UNKNOWN) pool[at] = pool[--this.poolSize];
      else if (this.trial.mines[cell] === holding) return cell;
    }
  }
}
