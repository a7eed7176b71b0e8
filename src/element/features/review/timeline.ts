// The steps of a review, in the order of play.
import type { TimedMove } from '../../../engine/moves.js';
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import { paceOf, type Pause } from '../../../solver/advice/replay.js';
import { judgeMoves } from '../../../solver/advice/review.js';
import type { Judgement } from '../../../solver/types.js';
import { studyOf } from './study.js';

const PAUSES_SHOWN = 3;
/** Any two clicks are about this far apart. */
const SHORTEST_PAUSE_MS = 250;

interface Place {
  /** The moves that lead to the step, and perhaps further. */
  moves: readonly TimedMove[];
  /** Into those moves. The step's board is the one before this move. */
  index: number;
}

export interface MoveStep extends Place {
  type: 'move';
  judged: Judgement;
  isUndone: boolean;
}

export interface PauseStep extends Place, Pause {
  type: 'pause';
}

export type ReviewStep = MoveStep | PauseStep;

export interface Timeline {
  steps: ReviewStep[];
  /** The clicks that changed nothing. Only classic players count those. */
  wasted: number;
  /** The game was lost by a guess, where another was clearly safer. */
  lostToBadGuess: boolean;
  /** Some moves were taken back that no step shows. */
  hasGaps: boolean;
}

export const isKeyMoment = (step: ReviewStep): boolean =>
  step.type === 'pause' || step.judged.verdict !== 'proven';

const longest = (pauses: Pause[]): Pause[] =>
  pauses
    .filter(({ ms }) => ms >= SHORTEST_PAUSE_MS)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, PAUSES_SHOWN);

/** The step for the last of some moves that are not the game's own. Null if it is not judged. */
export function* lastStepOf(game: GameReader, moves: readonly TimedMove[]): Steps<MoveStep | null> {
  const judged = (yield* judgeMoves(game, { moves, from: moves.length - 1 })).at(0);
  return judged ? { type: 'move', moves, index: judged.index, judged, isUndone: false } : null;
}

function* undoneSteps(game: GameReader): Steps<MoveStep[]> {
  const steps: MoveStep[] = [];
  for (const moves of game.undoneLosses) {
    const step = yield* lastStepOf(game, moves);
    // The first reveal may have moved the mines since.
    if (step?.judged.fatal) steps.push({ ...step, isUndone: true });
  }
  return steps;
}

const timeOf = ({ moves, index }: ReviewStep): number => moves[index].timeMs;

export function* timelineOf(game: GameReader): Steps<Timeline> {
  const { moves } = game;
  const judgements = yield* judgeMoves(game);
  const played = judgements.map((judged): MoveStep => {
    return { type: 'move', moves, index: judged.index, judged, isUndone: false };
  });
  const undone = yield* undoneSteps(game);
  const takenBack = game.stats().clicks - moves.length;
  const pace = game.settings.rules === 'classic' ? yield* paceOf(game) : { pauses: [], wasted: 0 };
  // The time of a move that was taken back would look like a pause.
  const pauses = longest(takenBack > 0 ? [] : pace.pauses).map((pause): PauseStep => {
    return { type: 'pause', moves, ...pause };
  });
  const last = judgements.at(-1);
  const loss = last?.fatal && last.verdict === 'forced' ? yield* studyOf(game, moves, last) : null;
  return {
    steps: [...pauses, ...undone, ...played].sort(
      (a, b) => timeOf(a) - timeOf(b) || a.index - b.index,
    ),
    wasted: pace.wasted,
    lostToBadGuess: Boolean(loss?.lesson.safer),
    hasGaps: takenBack > undone.length,
  };
}
