// What each step of a review shows: the board as it was, what was played, and what should have been.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Cell } from '../../../engine/types.js';
import { analysisOf, safeCellNear } from '../../../solver/advice/explain.js';
import { hintForGame } from '../../../solver/advice/game-hint.js';
import { gameAfter } from '../../../solver/advice/replay.js';
import type { Explanation } from '../../../solver/types.js';
import { HINT_MARKS } from '../../shared/coaching/marks.js';
import {
  chordNote,
  flagsNote,
  markedIn,
  moveNote,
  reasonNote,
  riskNote,
  saferNote,
  saying,
  type Note,
  type Notes,
} from '../../shared/coaching/notes.js';
import { phrase as coachPhrase } from '../../shared/coaching/words.js';
import { percentOf } from '../../shared/percent.js';
import { placeOf } from '../../text/phrases.js';
import { decimal, type Text } from '../../text/translator.js';
import { studyOf, type Study } from './study.js';
import type { MoveStep, PauseStep, ReviewStep } from './timeline.js';
import { phrase } from './words.js';

const TITLES = {
  proven: 'momentProven',
  mistake: 'momentMistake',
  unneeded: 'momentUnneeded',
  forced: 'momentForced',
} as const;

export interface Moment {
  title: (typeof TITLES)[keyof typeof TITLES] | 'momentRisky' | 'momentPause';
  before: GameReader;
  /** The cell that it is about. */
  cell: Cell;
  notes: Notes;
}

const stepNote = (says: Text, step: Explanation): Note => ({
  says: [says],
  marks: [[step, HINT_MARKS[step.kind]]],
  places: [says, placeOf(step)],
});

function playedNotes({ before, judged, lesson, wrongFlags }: Study): Notes {
  const { move, risk, verdict } = judged;
  if (move.action !== 'chord') {
    const name = move.action === 'flag' ? 'momentDefused' : 'momentOpened';
    return [moveNote(move), saying(phrase(name, { percent: percentOf(risk) }))];
  }
  const flags =
    wrongFlags.length > 0
      ? flagsNote('flagsWrong', wrongFlags)
      : flagsNote('flagsUnproven', lesson.unproven);
  return [chordNote(before, judged), riskNote(judged), verdict !== 'proven' && flags];
}

function correction({ judged: { move }, wrongFlags }: Study): Text {
  if (move.action === 'chord') return phrase('shouldLift', { count: wrongFlags.length });
  return phrase(move.action === 'flag' ? 'shouldOpen' : 'shouldFlag');
}

function* adviceNotes(study: Study): Steps<Notes> {
  const { before, analysis, judged, lesson, wasProtected } = study;
  const reason = lesson.proof && reasonNote(before, lesson.proof);
  if (judged.verdict === 'proven') return [reason];
  if (judged.verdict === 'mistake') return [saying(correction(study)), reason];
  if (lesson.safer) return [saferNote(lesson.safer)];
  if (wasProtected) return [saying(coachPhrase('whyFirst'))];
  if (judged.verdict === 'forced') return [saying(phrase('momentNoHelp'))];
  const instead = yield* safeCellNear(analysis, judged.move);
  return instead ? [stepNote(phrase('momentInstead'), instead), reasonNote(before, instead)] : [];
}

function* moveMoment(game: GameReader, { moves, judged, isUndone }: MoveStep): Steps<Moment> {
  const study = yield* studyOf(game, moves, judged);
  const undone = isUndone && saying(phrase('momentUndone'));
  return {
    title: study.lesson.safer ? 'momentRisky' : TITLES[judged.verdict],
    before: study.before,
    cell: judged.move,
    notes: [...playedNotes(study), ...(yield* adviceNotes(study)), undone],
  };
}

function availableNotes(before: GameReader, step: Explanation): Notes {
  if (step.kind === 'guess') {
    return [stepNote(phrase('stepGuess', { percent: percentOf(step.risk) }), step)];
  }
  const says = phrase(step.kind === 'safe' ? 'stepSafe' : 'stepMine');
  return [stepNote(says, step), reasonNote(before, step)];
}

function* pauseMoment(game: GameReader, { moves, index, ms }: PauseStep): Steps<Moment> {
  const before = yield* gameAfter(game, moves.slice(0, index));
  const next = moves[index];
  // A safe cell comes first, since a player who sets no flags always has mines to flag.
  const step =
    (yield* safeCellNear(yield* analysisOf(before), next)) ?? (yield* hintForGame(before, next));
  const waited = saying(phrase('momentWaited', { seconds: decimal(Math.floor(ms / 100) / 10, 1) }));
  return {
    title: 'momentPause',
    before,
    cell: step ?? next,
    notes: [waited, ...(step ? availableNotes(before, step) : [])],
  };
}

/** All that should be in view, the moment's own cell first. */
export const cellsOf = ({ cell, notes }: Moment): Cell[] => [
  cell,
  ...markedIn(notes).map(([marked]) => marked),
];

export const momentOf = (game: GameReader, step: ReviewStep): Steps<Moment> =>
  step.type === 'move' ? moveMoment(game, step) : pauseMoment(game, step);
