import { SweeperError } from '../engine/error.js';

/** Bounds work by a count of steps, never by the clock, so that every machine gives one answer. */
export class Budget {
  spent = 0;
  /** How many times `spend` has asked for a yield. */
  pauses = 0;
  private readonly total: number;
  private readonly refusal: string;
  private nextPause: number;

  constructor(total: number, refusal: string) {
    this.total = total;
    this.refusal = refusal;
    this.nextPause = total / 2000;
  }

  get share(): number {
    return this.spent / this.total;
  }

  /** Returns true about once a millisecond, when the caller should yield. */
  spend(steps: number): boolean {
    this.spent += steps;
    if (this.spent < this.nextPause) return false;
    if (this.spent > this.total) this.refuse();
    this.nextPause = this.spent + this.total / 2000;
    this.pauses++;
    return true;
  }

  refuse(): never {
    throw new SweeperError('limit', this.refusal);
  }
}

/** A step is about one multiplication and addition. */
export const countingBudget = (): Budget =>
  new Budget(
    3e9,
    'this position has too many interlocking clues to count exactly within the bound of 3e9 steps',
  );

export const isLimit = (error: unknown): error is SweeperError =>
  error instanceof SweeperError && error.code === 'limit';
