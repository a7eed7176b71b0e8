import { SweeperError } from '../../engine/error.js';

/** Anything but a refusal is a bug, and is thrown again. */
export function refusalOf(error: unknown): SweeperError {
  if (error instanceof SweeperError) return error;
  throw error;
}
