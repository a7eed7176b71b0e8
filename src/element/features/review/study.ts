// One judged move, with all that is known about it.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Cell, Move } from '../../../engine/types.js';
import {
  analysisOf,
  lessonOf,
  type Analysis,
  type Lesson,
} from '../../../solver/advice/explain.js';
import { gameBefore } from '../../../solver/advice/replay.js';
import type { Judgement } from '../../../solver/types.js';

export interface Study {
  judged: Judgement;
  /** The game just before the move. */
  before: GameReader;
  analysis: Analysis;
  lesson: Lesson;
  /** For a chord that lost, the flags that made it lose. */
  wrongFlags: Cell[];
  /** It was a defuse where the rules would have made any reveal safe. */
  wasProtected: boolean;
}

/** `moves` holds the judged one. They are the game's own, unless it was taken back. */
export function* studyOf(
  game: GameReader,
  moves: readonly Move[],
  judged: Judgement,
): Steps<Study> {
  const { index, move, verdict, fatal } = judged;
  const before = yield* gameBefore(game, moves, index);
  const analysis = yield* analysisOf(before);
  const lesson = yield* lessonOf(before, analysis, judged);
  const layout = fatal && lesson.unproven.length > 0 ? game.layout() : null;
  const wrongFlags = lesson.unproven.filter(({ row, column }) => layout?.[row][column] === '.');
  const protects = game.settings.firstClick !== 'any' && before.state.revealed === 0;
  const wasProtected = protects && verdict === 'unneeded' && move.action === 'flag';
  return { judged, before, analysis, lesson, wrongFlags, wasProtected };
}
