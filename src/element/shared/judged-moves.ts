import type { GameReader } from '../../engine/reader.js';
import { judgeMoves } from '../../solver/advice/review.js';
import type { Judgement } from '../../solver/types.js';
import type { GameStore } from '../store/game-store.js';
import type { GuessCounts } from './records/types.js';
import { tryInSlices } from './slices.js';

const bySignal = new WeakMap<AbortSignal, Promise<Judgement[] | undefined>>();

/** Undefined if `signal` aborts first, or it would take too long. */
export const judgeInSlices = (
  game: GameReader,
  signal?: AbortSignal,
): Promise<Judgement[] | undefined> => tryInSlices(() => judgeMoves(game), signal);

/** Of a finished game, worked out once. Undefined if it changes first, or would take too long. */
export function judgedMoves(store: GameStore): Promise<Judgement[] | undefined> {
  const {
    workSignal,
    session: { game },
  } = store;
  const judged = bySignal.get(workSignal) ?? judgeInSlices(game, workSignal);
  bySignal.set(workSignal, judged);
  return judged;
}

export function countGuesses(judged: Judgement[]): GuessCounts {
  const count = (...verdicts: Judgement['verdict'][]): number =>
    judged.filter(({ verdict }) => verdicts.includes(verdict)).length;
  return { guesses: count('forced', 'unneeded'), mistakes: count('mistake') };
}
