import type { Grid } from '../../engine/grid.js';
import type { Steps } from '../../engine/steps.js';
import { Budget } from '../budget.js';
import { knownRisk, riskOfOpening } from '../count/opening-risk.js';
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

  /** The chance of a mine in any of the cells once logic has run out. */
  *riskAfterAllLogic(cells: number[], budget: Budget): Steps<number> {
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
    for (;;) {
      yield* trial.play();
      const risk = knownRisk(player, cells);
      if (risk !== null) return risk;
      const { settled, riskAt } = yield* deepRound(player, budget);
      if (settled === 0) return yield* riskOfOpening(player, cells, riskAt, budget);
    }
  }
}
