import type { Grid } from '../../engine/grid.js';
import type { Steps } from '../../engine/steps.js';
import { Budget, countingBudget, isLimit } from '../budget.js';
import { deepRound } from '../deal/deep-round.js';
import { Trial } from '../deal/trial.js';
import { UNKNOWN } from '../knowledge.js';

/** A second player, who is told what the real one has seen and then opens all that logic allows. */
export class LookAhead {
  readonly #trial: Trial;
  #begun = false;
  /** Cells that the real player has seen since this one last played. */
  readonly #news: number[] = [];

  constructor(grid: Grid, mines: Uint8Array, count: number) {
    this.#trial = new Trial(grid, count, grid.index(0, 0), new Budget(Infinity, ''));
    this.#trial.mines.set(mines);
  }

  tell(index: number): void {
    this.#news.push(index);
  }

  /** A cell's chance of a mine once logic has run out, or NaN where the count reaches its bound. */
  *riskAfterAllLogic(index: number): Steps<number> {
    const trial = this.#trial;
    const { player, mines } = trial;
    if (!this.#begun) {
      yield* trial.prepare();
      yield* trial.forget();
      this.#begun = true;
    }
    for (const cell of this.#news.splice(0)) {
      if (player.kinds[cell] === UNKNOWN) player.settle(cell, mines[cell]);
    }
    const budget = countingBudget();
    try {
      for (;;) {
        yield* trial.play();
        if (player.kinds[index] !== UNKNOWN) return mines[index];
        const { settled, riskAt } = yield* deepRound(player, budget);
        if (settled === 0) return riskAt(index);
      }
    } catch (error) {
      if (isLimit(error)) return NaN;
      throw error;
    }
  }
}
