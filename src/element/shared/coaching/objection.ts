// What is wrong with a move that is not played, in practice or in a review's second try.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Move } from '../../../engine/types.js';
import { analysisOf, lessonOf, type Lesson } from '../../../solver/advice/explain.js';
import { isProtected } from '../../../solver/advice/game-position.js';
import { judgeMoves } from '../../../solver/advice/review.js';
import type { Judgement } from '../../../solver/types.js';
import { placeOf } from '../../text/phrases.js';
import { phrasesOf, type Text } from '../../text/translator.js';
import { percentOf } from '../percent.js';
import { saying } from './joined.js';
import { chordNote, flagsNote, moveNote, riskNote, saferNote } from './notes.js';
import { OBJECTION_ENGLISH } from './objection-english.js';
import { reasonNote } from './reasons.js';
import type { Showing } from './show-notes.js';
import type { Notes } from './types.js';
import { phrase as coachPhrase } from './words.js';

const phrase = phrasesOf(OBJECTION_ENGLISH);

export interface Objection extends Showing {
  judged: Judgement;
  /** It is a guess that had to be made, and no other is clearly safer. */
  isFair: boolean;
}

const MISTAKE_TITLES = {
  reveal: 'refusedMine',
  flag: 'refusedSafe',
  chord: 'refusedChord',
} as const;

function titleOf({ move, verdict }: Judgement, { safer }: Lesson): Text {
  if (verdict === 'mistake') return phrase(MISTAKE_TITLES[move.action]);
  return phrase(safer ? 'refusedRisk' : 'refusedGuess');
}

/** It tells only what the board proves, and never what the layout holds. */
function faultNotes(game: GameReader, judged: Judgement, { proof, unproven }: Lesson): Notes {
  const { move, verdict, risk } = judged;
  const reason = proof && reasonNote(game, proof);
  if (move.action === 'chord') {
    const doubt = verdict === 'mistake' ? 'flagsConflict' : 'flagsUnproven';
    const flags = proof ? flagsNote('flagsWrong', [proof]) : flagsNote(doubt, unproven);
    return [chordNote(game, judged), riskNote(judged), flags, reason];
  }
  if (verdict === 'mistake') return [moveNote(move), reason];
  const percent = percentOf(move.action === 'flag' ? 1 - risk : risk);
  return [moveNote(move), saying(phrase('whyUnknown', { percent }))];
}

function adviceNotes(game: GameReader, { verdict }: Judgement, lesson: Lesson): Notes {
  if (isProtected(game)) return [saying(coachPhrase('whyFirst'))];
  if (lesson.safer) return [saferNote(lesson.safer)];
  return [verdict === 'unneeded' && saying(phrase('lookElsewhere'))];
}

/** Of a move that has not been played, a classic flag too. Undefined if it would stake nothing. */
export function* judgementOn(game: GameReader, move: Move): Steps<Judgement | undefined> {
  if (!game.accepts(move) || (move.action !== 'flag' && isProtected(game))) return undefined;
  const { moves } = game;
  const options = { moves: [...moves, move], from: moves.length, judgesFlags: true };
  return (yield* judgeMoves(game, options)).at(0);
}

export function* objectionTo(game: GameReader, judged: Judgement): Steps<Objection> {
  const { move } = judged;
  const lesson = yield* lessonOf(game, yield* analysisOf(game), judged);
  // A classic flag wins nothing, so no guess with one is ever forced.
  const isNeedless = move.action === 'flag' && game.settings.rules === 'classic';
  const isFair = judged.verdict === 'forced' && !isNeedless && !lesson.safer;
  const notes = [...faultNotes(game, judged, lesson), ...adviceNotes(game, judged, lesson)];
  const lead = { title: titleOf(judged, lesson), place: placeOf(move) };
  return { judged, isFair, notes, cell: move, lead: () => lead };
}
