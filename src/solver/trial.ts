import type { Grid } from '../engine/grid.js';
import type { Random } from '../engine/random.js';
import type { Steps } from '../engine/steps.js';
import type { Budget } from './budget.js';
import { Knowledge, UNKNOWN } from './knowledge.js';

const CLUES_PER_STEP = 5000;

/** A layout, and a player who clears it by the one-clue and two-clue rules alone. */
export class Trial {
  readonly mines: Uint8Array;
  readonly player: Knowledge;
  /** The cells outside the opening. */
  readonly spots: number[] = [];
  readonly count: number;
  private readonly start: number;
  private readonly blank: Knowledge;
  private readonly budget: Budget;

  constructor(grid: Grid, count: number, start: number, budget: Budget) {
    this.mines = new Uint8Array(grid.length);
    this.player = new Knowledge(grid, true);
    this.count = count;
    this.start = start;
    this.budget = budget;
    const blank = (this.blank = new Knowledge(grid));
    blank.unknownCells = grid.cellCount;
    blank.unknownMines = count;
    const { row: startRow, column: startColumn } = grid.cellAt(start);
    for (let row = 0; row < grid.rows; row++) {
      // Bits 0-2 of `sides` are the row above, 3 and 4 left and right, 5-7 the row below.
      const rowSides = (row > 0 ? 0x07 : 0) | 0x18 | (row < grid.rows - 1 ? 0xe0 : 0);
      const first = grid.index(row, 0);
      for (let column = 0; column < grid.columns; column++) {
        blank.kinds[first + column] = UNKNOWN;
        blank.sides[first + column] = rowSides;
        const inOpening = Math.abs(row - startRow) <= 1 && Math.abs(column - startColumn) <= 1;
        if (!inOpening) this.spots.push(first + column);
      }
      blank.sides[first] &= ~0x29;
      blank.sides[first + grid.columns - 1] &= ~0x94;
    }
  }

  /** The mine total settles the rest when it leaves all cells safe, or none. */
  get cleared(): boolean {
    const { unknownCells, unknownMines } = this.player;
    return unknownMines === 0 || unknownMines === unknownCells;
  }

  /** A fresh, uniformly random layout. */
  shuffle(random: Random): void {
    const { mines, spots } = this;
    mines.fill(0);
    for (let n = 0; n < this.count; n++) {
      const pick = n + random.below(spots.length - n);
      const spot = spots[pick];
      spots[pick] = spots[n];
      spots[n] = spot;
      mines[spot] = 1;
    }
  }

  /** The player forgets everything and opens the start cell. */
  restart(): void {
    const { mines, player } = this;
    const { need, grid } = player.copyFrom(this.blank);
    const { stride } = grid;
    // Each cell's number, from running sums of three columns.
    let [behind, here] = [0, 0];
    for (
      let index = grid.index(0, 0) - 1, end = grid.index(grid.rows, 0) - 1;
      index < end;
      index++
    ) {
      const ahead = mines[index + 1 - stride] + mines[index + 1] + mines[index + 1 + stride];
      need[index] = behind + here + ahead - mines[index];
      behind = here;
      here = ahead;
    }
    player.settle(this.start, 0);
    this.budget.spend(grid.length / 8 + 10);
  }

  /** Plays until the board is cleared or the player is stuck. */
  *play(): Steps<void> {
    const { player } = this;
    for (let done = false; !done;) {
      const before = player.unknownCells;
      done = player.deduce(CLUES_PER_STEP);
      if (this.budget.spend(before - player.unknownCells + 4)) {
        yield Math.max(this.budget.share, 1 - player.unknownCells / player.grid.cellCount);
      }
    }
  }
}
