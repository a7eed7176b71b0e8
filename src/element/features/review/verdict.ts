// What the message says of the move that lost. The board is the one after it.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Move } from '../../../engine/types.js';
import { cluesOf, safeCellNear, wasSafe } from '../../../solver/advice/explain.js';
import { judgeMoves } from '../../../solver/advice/review.js';
import { saying } from '../../shared/coaching/joined.js';
import { HINT_MARKS } from '../../shared/coaching/marks.js';
import { chordNote, flagsNote, saferNote } from '../../shared/coaching/notes.js';
import { clueNote } from '../../shared/coaching/places.js';
import { layerOf } from '../../shared/coaching/show-notes.js';
import type { Notes } from '../../shared/coaching/types.js';
import { phrase as coachPhrase } from '../../shared/coaching/words.js';
import { percentOf } from '../../shared/percent.js';
import type { Layer, Overlay } from '../../view/layers.js';
import { studyOf, type Study } from './study.js';
import { phrase } from './words.js';

function mistakeNotes({ before, lesson: { proof } }: Study): Notes {
  if (proof?.wasShown) return [saying(coachPhrase('whyShown'))];
  return [
    saying(phrase(proof?.reason === 'count' ? 'verdictTotal' : 'verdictMistake')),
    ...(proof ? cluesOf(proof) : []).map((clue) => clueNote(before, clue)),
  ];
}

function wouldLose(game: GameReader, { action, row, column }: Move): boolean {
  const isMine = game.layout()[row][column] === '*';
  return action === 'flag' ? !isMine : isMine;
}

function verdictNotes(game: GameReader, study: Study, { hasTicks }: { hasTicks: boolean }): Notes {
  const { judged, lesson, wasProtected } = study;
  const percent = percentOf(judged.risk);
  if (judged.verdict === 'mistake') return mistakeNotes(study);
  if (lesson.safer) {
    // The board now shows what the safer cell holds.
    const lost = wouldLose(game, lesson.safer) && saying(phrase('verdictSaferLost'));
    return [saying(phrase('verdictRisky', { percent })), saferNote(lesson.safer), lost];
  }
  if (wasProtected) return [saying(phrase('verdictFirst', { percent }))];
  return [saying(phrase(hasTicks ? 'verdictUnneeded' : 'verdictForced', { percent }))];
}

export function* verdictLayer(game: GameReader): Steps<Layer> {
  const { moves } = game;
  const [judged] = yield* judgeMoves(game, { from: moves.length - 1 });
  const study = yield* studyOf(game, moves, judged);
  const { before, analysis, wrongFlags } = study;
  const hasTicks =
    judged.verdict === 'unneeded' && (yield* safeCellNear(analysis, judged.move)) !== null;
  const chordNotes =
    judged.move.action === 'chord'
      ? [chordNote(before, judged), flagsNote('flagsWrong', wrongFlags)]
      : [];
  const layer = layerOf([...chordNotes, ...verdictNotes(game, study, { hasTicks })]);
  if (!hasTicks) return layer;
  const overlay: Overlay = (row, column) =>
    layer.overlay?.(row, column) ??
    (wasSafe(analysis, { row, column }) ? HINT_MARKS.safe : undefined);
  return { ...layer, overlay };
}
