import type { GameStore } from '../store/game-store.js';
import { asSweeperError } from '../store/sweeper-error.js';
import { errorOfWork } from './slices.js';

/** An error of this work also reaches the player and the page, unless the game has moved on. */
export async function reportingErrors<Result>(
  store: GameStore,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const signal = store.workSignal;
  try {
    return await work();
  } catch (error) {
    if (!signal.aborted) store.dispatch({ type: 'report', error: errorOfWork(error) });
    throw error;
  }
}

/** The same, for work that nobody waits for. */
export function startWork(store: GameStore, work: () => unknown): void {
  void reportingErrors(store, work).catch(asSweeperError);
}
