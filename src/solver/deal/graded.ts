// Deals a board of a given grade. People share seeds, so the constants and the order of the random
// draws here must never change.
//
// Fresh layouts are tried while that is cheap. After that an easy board is repaired, and a harder
// one is grown from the best layout so far: one mine moves at a time, and the move is kept unless
// it takes the board further from its grade.
import type { Random } from '../../engine/random.js';
import type { Steps } from '../../engine/steps.js';
import type { Difficulty } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import { isLimit, type Budget } from '../budget.js';
import type { Knowledge } from '../knowledge.js';
import type { Grade } from '../types.js';
import { Repair } from './repair.js';
import { gradeTrial, type DeepRound } from './rounds.js';
import type { Trial } from './trial.js';

const REJECTION_STEPS = 6e4;
/** What a count costs, in the steps of a deal. */
const STEPS_PER_COUNT = 150;
const STEPS_PER_CLUE = 25;
/** A layout can be a dead end, so growing starts afresh after this many moves with no gain. */
const MOST_IDLE_MOVES = 3000;
/** Up to this many moves with no gain, a mine may go anywhere. */
const EVEN_MOVES = 200;

/** How far a grade is from each difficulty. 0 meets it. */
const SHORTFALLS: Record<Difficulty, (grade: Grade) => number> = {
  easy: ({ pairs }) => pairs,
  medium: ({ pairs }) => Math.max(0, 2 - pairs),
  hard: ({ pairs, deep }) => Math.max(0, 4 - pairs - deep) + (deep ? 0 : 1),
};

interface Wanted {
  difficulty: Difficulty;
  /** Only a hard board needs it. */
  deepRound?: DeepRound;
}

/** How far the trial's layout is from the grade. 0 meets it. */
export function* shortfallOf(
  trial: Trial,
  budget: Budget,
  { difficulty, deepRound }: Wanted,
): Steps<number> {
  function* chargedRound(knowledge: Knowledge): ReturnType<DeepRound> {
    budget.spend(STEPS_PER_COUNT + STEPS_PER_CLUE * knowledge.constraints().length);
    try {
      return yield* present(deepRound)(knowledge);
    } catch (error) {
      if (!isLimit(error)) throw error;
      budget.spend(REJECTION_STEPS * 100);
      return { settled: 0 };
    }
  }
  const grade = yield* gradeTrial(trial, difficulty === 'hard' ? chargedRound : undefined);
  return grade.difficulty === 'guess' ? Infinity : SHORTFALLS[difficulty](grade);
}

/** Leaves the layout in `trial.mines`. The budget ends a search that cannot succeed. */
export function* dealGraded(
  trial: Trial,
  random: Random,
  budget: Budget,
  wanted: Wanted,
): Steps<void> {
  const { difficulty } = wanted;
  const shortfall = (): Steps<number> => shortfallOf(trial, budget, wanted);
  const { mines, spots, count } = trial;
  const drawSpot = (holding: number): number => {
    for (;;) {
      const spot = spots[random.below(spots.length)];
      if (mines[spot] === holding) return spot;
    }
  };

  const { grid } = trial.player;
  const isSpot = new Uint8Array(grid.length);
  for (const spot of spots) isSpot[spot] = 1;
  /** Hard steps come from mines that lie close together, which is rare on a sparse board. */
  const drawSpotNearMine = (): number => {
    const spot = drawSpot(1) + grid.offsets[random.below(8)] + grid.offsets[random.below(8)];
    return isSpot[spot] && !mines[spot] ? spot : drawSpot(0);
  };

  /** Moves one mine at a time. Returns whether that has met the grade. */
  function* grow(from: number): Steps<boolean> {
    let lowest = from;
    for (let idle = 0; lowest > 0 && idle < MOST_IDLE_MOVES; idle++) {
      const source = drawSpot(1);
      const target = idle > EVEN_MOVES ? drawSpotNearMine() : drawSpot(0);
      [mines[source], mines[target]] = [0, 1];
      const found = yield* shortfall();
      if (found < lowest) idle = 0;
      if (found <= lowest) lowest = found;
      else [mines[source], mines[target]] = [1, 0];
    }
    return lowest === 0;
  }

  trial.usesPairs = difficulty !== 'easy';
  for (;;) {
    const best = mines.slice();
    let lowest = Infinity;
    for (const until = budget.spent + REJECTION_STEPS; budget.spent < until;) {
      yield* trial.shuffle(random);
      const found = yield* shortfall();
      if (found === 0) return;
      if (found < lowest) best.set(mines);
      lowest = Math.min(lowest, found);
    }
    // With no mine or no free cell there is only the one layout.
    if (count === 0 || count === spots.length) budget.giveUp();
    if (lowest === Infinity || difficulty === 'easy') {
      yield* new Repair(trial, random, budget).run();
      lowest = yield* shortfall();
    } else mines.set(best);
    if (yield* grow(lowest)) return;
  }
}
