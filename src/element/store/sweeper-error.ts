import { SweeperError } from '../../engine/error.js';

/** Any other error is a bug, and is thrown again. */
export function asSweeperError(error: unknown): SweeperError {
  if (error instanceof SweeperError) return error;
  throw error;
}
