import { SweeperError } from '../engine/error.js';

/** A count keeps at most this many numbers at once, which take about 300 MB. */
const MOST_NUMBERS = 3.6e7;

/** Bounds work by a count of steps, never by the clock, so that every machine gives one answer. */
export class Budget {
  spent = 0;
  /** How many times `spend` has asked for a yield. */
  pauses = 0;
  private readonly total: number;
  private readonly message: string;
  private nextPause: number;
  private numbersKept = 0;

  constructor(total: number, message: string) {
    this.total = total;
    this.message = message;
    this.nextPause = total / 2000;
  }

  get share(): number {
    return this.spent / this.total;
  }

  /** Returns true about once a millisecond, when the caller should yield. */
  spend(steps: number): boolean {
    this.spent += steps;
    if (this.spent < this.nextPause) return false;
    if (this.spent > this.total) this.giveUp();
    this.nextPause = this.spent + this.total / 2000;
    this.pauses++;
    return true;
  }

  /** Bounds memory, which many small regions can fill as well as one large one. */
  keep(numbers: number): void {
    this.numbersKept += numbers;
    if (this.numbersKept > MOST_NUMBERS) this.giveUp();
  }

  /** The last count's numbers are no longer needed. */
  beginCount(): void {
    this.numbersKept = 0;
  }

  giveUp(): never {
    throw new SweeperError('limit', this.message);
  }
}

/** A step is about one multiplication and addition. */
export const countingBudget = (steps: number = 3e9): Budget =>
  new Budget(
    steps,
    'this position has too many interlocking clues to count exactly within the bounds on steps and memory',
  );

export const isLimit = (error: unknown): error is SweeperError =>
  error instanceof SweeperError && error.code === 'limit';
