import type { Grid } from '../../engine/grid.js';
import type { Random } from '../../engine/random.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import { Knowledge, UNKNOWN } from '../knowledge.js';

const CLUES_PER_STEP = 5000;

/** A layout, and a player who clears it by the one-clue and two-clue rules alone. */
export class Trial {
  readonly mines: Uint8Array;
  readonly player: Knowledge;
  /** The cells outside the opening. */
  readonly spots: Int32Array;
  readonly count: number;
  readonly start: number;
  /** Off for an easy board, which one clue at a time must clear. */
  usesPairs = true;
  private readonly blank: Knowledge;
  private readonly budget: Budget;

  constructor(grid: Grid, count: number, start: number, budget: Budget) {
    this.mines = new Uint8Array(grid.length);
    this.player = new Knowledge(grid, { opens: true });
    this.spots = new Int32Array(grid.cellCount - grid.block(start).length);
    this.count = count;
    this.start = start;
    this.budget = budget;
    this.blank = new Knowledge(grid);
    this.blank.unknownCells = grid.cellCount;
    this.blank.unknownMines = count;
  }

  /** The mine total settles the rest when it leaves all cells safe, or none. */
  get cleared(): boolean {
    const { unknownCells, unknownMines } = this.player;
    return unknownMines === 0 || unknownMines === unknownCells;
  }

  /** Lays out the empty board. Comes before all else. */
  prepare(): Steps<void> {
    const { grid, kinds, sides } = this.blank;
    const { rows, columns } = grid;
    const start = grid.cellAt(this.start);
    let [row, column, spot] = [0, 0, 0];
    return inRuns(0, grid.cellCount, (from, to) => {
      for (let n = from; n < to; n++) {
        const index = grid.index(row, column);
        // Bits 0-2 of `sides` are the row above, 3 and 4 left and right, 5-7 the row below.
        const down = (row > 0 ? 0x07 : 0) | 0x18 | (row < rows - 1 ? 0xe0 : 0);
        const across = (column > 0 ? 0x29 : 0) | 0x42 | (column < columns - 1 ? 0x94 : 0);
        kinds[index] = UNKNOWN;
        sides[index] = down & across;
        if (Math.abs(row - start.row) > 1 || Math.abs(column - start.column) > 1) {
          this.spots[spot++] = index;
        }
        if (++column < columns) continue;
        column = 0;
        row++;
      }
    });
  }

  /** A fresh, uniformly random layout. */
  shuffle(random: Random): Steps<void> {
    const { mines, spots } = this;
    mines.fill(0);
    return inRuns(0, this.count, (from, to) => {
      for (let n = from; n < to; n++) {
        const pick = n + random.below(spots.length - n);
        const spot = spots[pick];
        spots[pick] = spots[n];
        spots[n] = spot;
        mines[spot] = 1;
      }
    });
  }

  /** The player forgets everything and opens the start cell. */
  *restart(): Steps<void> {
    yield* this.forget();
    this.player.settle(this.start, 0);
  }

  *forget(): Steps<void> {
    const { mines, player } = this;
    const { need, grid } = player.copyFrom(this.blank);
    const { stride } = grid;
    const columnAt = (index: number): number =>
      mines[index - stride] + mines[index] + mines[index + stride];
    yield* inRuns(grid.index(0, 0), grid.index(grid.rows, 0) - 1, (from, to) => {
      // Each cell's number, from running sums of three columns.
      let behind = columnAt(from - 1);
      let here = columnAt(from);
      for (let index = from; index < to; index++) {
        const ahead = columnAt(index + 1);
        need[index] = behind + here + ahead - mines[index];
        behind = here;
        here = ahead;
      }
    });
    this.budget.spend(grid.length / 8 + 10);
  }

  /** Plays until the board is cleared or the player is stuck. */
  *play({ usePairs } = { usePairs: this.usesPairs }): Steps<void> {
    const { player } = this;
    for (let done = false; !done;) {
      const before = player.unknownCells;
      done = player.deduce(CLUES_PER_STEP, { usePairs });
      if (this.budget.spend(before - player.unknownCells + 4) || !done) {
        yield Math.max(this.budget.share, 1 - player.unknownCells / player.grid.cellCount);
      }
    }
  }
}
