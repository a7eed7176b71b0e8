import type { Steps } from '../../engine/steps.js';
import type { Knowledge } from '../knowledge.js';
import type { Grade } from '../types.js';
import type { Trial } from './trial.js';

/** Passed in, so that only hard boards need the counter's code. */
export type DeepRound = (knowledge: Knowledge) => Steps<{ settled: number }>;

function difficultyOf(pairs: number, deep: number): Grade['difficulty'] {
  if (deep > 0) return 'hard';
  return pairs > 0 ? 'medium' : 'easy';
}

/** Plays from the start, always taking every step of the simplest kind that there is. */
export function* gradeTrial(trial: Trial, deepRound?: DeepRound): Steps<Grade> {
  let pairs = 0;
  let deep = 0;
  yield* trial.restart();
  for (;;) {
    yield* trial.play({ usePairs: false });
    if (trial.cleared) return { difficulty: difficultyOf(pairs, deep), pairs, deep };
    if (trial.player.takeAllPairs() > 0) pairs++;
    else if (deepRound && (yield* deepRound(trial.player)).settled > 0) deep++;
    else return { difficulty: 'guess', pairs, deep };
  }
}
