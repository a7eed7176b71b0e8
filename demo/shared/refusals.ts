// A refusal is an answer to bad input. Any other error is a bug, and is thrown on.
import { SweeperError } from 'spam-sweeper/engine';

export function reasonOf(error: unknown): string {
  if (error instanceof SweeperError) return error.message;
  throw error;
}

export function nullIfRefused<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof SweeperError) return null;
    throw error;
  }
}
