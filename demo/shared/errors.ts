// A `SweeperError` is an answer to bad input. Any other error is a bug, and is thrown on.
import { SweeperError } from 'spam-sweeper/engine';

export function reasonOf(error: unknown): string {
  if (error instanceof SweeperError) return error.message;
  throw error;
}

/** What the work gives, or the error that it ends in. */
export function outcomeOf<Result>(work: () => Result): Result | SweeperError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SweeperError) return error;
    throw error;
  }
}
