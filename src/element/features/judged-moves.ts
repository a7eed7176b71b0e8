import { judgeMoves } from '../../solver/advice/review.js';
import { isLimit } from '../../solver/budget.js';
import type { Judgement } from '../../solver/types.js';
import type { GameStore } from '../store/game-store.js';
import { inSlices } from '../store/slices.js';

const bySignal = new WeakMap<AbortSignal, Promise<Judgement[] | undefined>>();

/** Of a finished game, worked out once. Undefined if it changes first, or would take too long. */
export function judgedMoves(store: GameStore): Promise<Judgement[] | undefined> {
  const { workSignal, game } = store;
  const judged =
    bySignal.get(workSignal) ??
    inSlices(() => judgeMoves(game), workSignal).catch((error: unknown) => {
      if (isLimit(error)) return undefined;
      throw error;
    });
  bySignal.set(workSignal, judged);
  return judged;
}
