import type { SweeperError } from '../../engine/error.js';
import type { Steps } from '../../engine/steps.js';
import { nextTask } from '../store/next-task.js';
import { asSweeperError } from '../store/sweeper-error.js';
import { errorTexts } from '../view/error-messages.js';
import { limitPhrase } from './limit/words.js';

const SLICE_MS = 8;

/** Runs long work between frames. Gives undefined if `signal` aborts first. */
export async function inSlices<Result>(
  start: () => Steps<Result>,
  signal?: AbortSignal,
  onProgress?: (progress: number) => void,
): Promise<Result | undefined> {
  if (signal?.aborted) return undefined;
  const steps = start();
  let progress = 0;
  while (!signal?.aborted) {
    const began = performance.now();
    while (performance.now() - began < SLICE_MS) {
      const step = steps.next();
      if (step.done) {
        // Drawing the answer is work too, so it gets a task of its own after a slice that was long.
        if (performance.now() - began > SLICE_MS / 2) await nextTask();
        return step.value;
      }
      progress = step.value ?? progress;
    }
    onProgress?.(progress);
    await nextTask();
  }
  return undefined;
}

/** For work that nobody asked for, where a bound is no error. It then gives undefined too. */
export const tryInSlices = <Result>(
  start: () => Steps<Result>,
  signal?: AbortSignal,
): Promise<Result | undefined> =>
  inSlices(start, signal).catch((error: unknown) => {
    if (asSweeperError(error).code === 'limit') return undefined;
    throw error;
  });

/** A failure of long work, with the player's words for one that has reached a bound. */
export function errorOfWork(failure: unknown): SweeperError {
  const error = asSweeperError(failure);
  if (error.code === 'limit') errorTexts.set(error, limitPhrase('limit'));
  return error;
}
