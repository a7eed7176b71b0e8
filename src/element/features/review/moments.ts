// What each step of a review shows: the board as it was, what was played, and what should have been.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Cell } from '../../../engine/types.js';
import { analysisOf, safeCellNear } from '../../../solver/advice/explain.js';
import { hintForGame } from '../../../solver/advice/game-hint.js';
import { gameBefore } from '../../../solver/advice/replay.js';
import type { Explanation } from '../../../solver/types.js';
import { joined, saying } from '../../shared/coaching/joined.js';
import { HINT_MARKS } from '../../shared/coaching/marks.js';
import {
  chordNote,
  flagsNote,
  moveNote,
  riskNote,
  saferNote,
} from '../../shared/coaching/notes.js';
import { reasonNote } from '../../shared/coaching/reasons.js';
import type { Note, Notes } from '../../shared/coaching/types.js';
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
  /** What the player did. */
  played: Note;
  /** What the coach says of it. */
  advice: Notes;
  /** The cell that the advice is about, where the board had a certain step that the player missed. */
  missed?: Cell | null;
}

const stepNote = (says: Text, step: Explanation): Note => ({
  says: [says],
  marks: [[step, HINT_MARKS[step.kind]]],
  places: [says, placeOf(step)],
});

/** `says` names the step's mark. A chain covers that mark as it begins, so it begins a page later. */
function stepAndReason(before: GameReader, says: Text, step: Explanation): Notes {
  const { pages } = reasonNote(before, step);
  return [stepNote(says, step), { pages: step.chain ? [{}, ...pages] : pages }];
}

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

function* adviceOn(study: Study): Steps<Pick<Moment, 'advice' | 'missed'>> {
  const { before, analysis, judged, lesson, wasProtected } = study;
  const reason = lesson.proof && reasonNote(before, lesson.proof);
  if (judged.verdict === 'proven') return { advice: [reason] };
  if (judged.verdict === 'mistake')
    return { advice: [saying(correction(study)), reason], missed: lesson.proof };
  if (lesson.safer) return { advice: [saferNote(lesson.safer)] };
  if (wasProtected) return { advice: [saying(coachPhrase('whyFirst'))] };
  if (judged.verdict === 'forced') return { advice: [saying(phrase('momentNoHelp'))] };
  const missed = yield* safeCellNear(analysis, judged.move);
  if (!missed) return { advice: [] };
  return { advice: stepAndReason(before, phrase('momentInstead'), missed), missed };
}

function* moveMoment(game: GameReader, { moves, judged, isUndone }: MoveStep): Steps<Moment> {
  const study = yield* studyOf(game, moves, judged);
  const undone = isUndone && saying(phrase('momentUndone'));
  return {
    title: study.lesson.safer ? 'momentRisky' : TITLES[judged.verdict],
    before: study.before,
    cell: judged.move,
    played: joined([...playedNotes(study), undone]),
    ...(yield* adviceOn(study)),
  };
}

function availableNotes(before: GameReader, step: Explanation): Notes {
  if (step.kind === 'guess') {
    return [stepNote(phrase('stepGuess', { percent: percentOf(step.risk) }), step)];
  }
  const says = phrase(step.kind === 'safe' ? 'stepSafe' : 'stepMine');
  return stepAndReason(before, says, step);
}

function* pauseMoment(game: GameReader, { moves, index, ms }: PauseStep): Steps<Moment> {
  const before = yield* gameBefore(game, moves, index);
  const next = moves[index];
  // A safe cell comes first, since a player who sets no flags always has mines to flag.
  const step =
    (yield* safeCellNear(yield* analysisOf(before), next)) ?? (yield* hintForGame(before, next));
  const waited = saying(phrase('momentWaited', { seconds: decimal(Math.floor(ms / 100) / 10, 1) }));
  return {
    title: 'momentPause',
    before,
    cell: step ?? next,
    played: waited,
    advice: step ? availableNotes(before, step) : [],
  };
}

export const momentOf = (game: GameReader, step: ReviewStep): Steps<Moment> =>
  step.type === 'move' ? moveMoment(game, step) : pauseMoment(game, step);
