// Which moves practice refuses, and what it says of them.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Move } from '../../../engine/types.js';
import { analysisOf, lessonOf, type Lesson } from '../../../solver/advice/explain.js';
import { isProtected } from '../../../solver/advice/game-position.js';
import { judgeMoves } from '../../../solver/advice/review.js';
import type { Judgement } from '../../../solver/types.js';
import {
  chordNote,
  flagsNote,
  layerOf,
  moveNote,
  reasonNote,
  riskNote,
  saferNote,
  saying,
  type Notes,
} from '../../shared/coaching/notes.js';
import { phrase as coachPhrase } from '../../shared/coaching/words.js';
import { percentOf } from '../../shared/percent.js';
import { placeOf } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import { phrase } from './words.js';

export interface Objection {
  judged: Judgement;
  layer: Layer;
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

/** Null for a move that may be played. */
export function* objectionTo(game: GameReader, move: Move): Steps<Objection | null> {
  const marks = move.action === 'flag';
  if (!game.accepts(move) || (!marks && isProtected(game))) return null;
  const { moves } = game;
  const options = { moves: [...moves, move], from: moves.length, judgesFlags: true };
  const judged = (yield* judgeMoves(game, options)).at(0);
  if (!judged || judged.verdict === 'proven') return null;
  const lesson = yield* lessonOf(game, yield* analysisOf(game), judged);
  // A classic flag wins nothing, so no guess with one is ever forced.
  const isNeedless = marks && game.settings.rules === 'classic';
  if (judged.verdict === 'forced' && !isNeedless && !lesson.safer) return null;
  const notes = [...faultNotes(game, judged, lesson), ...adviceNotes(game, judged, lesson)];
  return {
    judged,
    layer: layerOf(notes, { title: titleOf(judged, lesson), place: placeOf(move) }),
  };
}
