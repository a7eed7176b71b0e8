// A finished game played again: its board before a move, and where its time and clicks went.
import { Game } from '../../engine/game.js';
import type { GameReader } from '../../engine/reader.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { Move } from '../../engine/types.js';
import { lossesAmong } from './undone-losses.js';

const MOVES_PER_STEP = 500;

export interface Pause {
  /** Of the move that ended it. */
  index: number;
  ms: number;
}

export interface Pace {
  /** The time before each move that changed the board, once the clock ran. */
  pauses: Pause[];
  /** How many clicks changed nothing. */
  wasted: number;
}

/** Its clock stands at its last move. */
const unplayedCopy = (game: GameReader): Game =>
  new Game({ ...game.settings, board: game.settings.board ?? game.layout(), now: () => 0 });

/** The game as it was before the move with this index. */
export function* gameBefore(
  game: GameReader,
  moves: readonly Move[],
  index: number,
): Steps<GameReader> {
  const copy = unplayedCopy(game);
  copy.undoneLosses = lossesAmong(game, moves).flatMap(([loss, from]) =>
    from <= index ? [loss] : [],
  );
  const play = (from: number, to: number): void => {
    for (const move of moves.slice(from, to)) copy.play(move);
  };
  yield* inRuns(0, index, play, MOVES_PER_STEP);
  return copy;
}

export function* paceOf(game: GameReader): Steps<Pace> {
  const { moves } = game;
  const copy = unplayedCopy(game);
  const pace: Pace = { pauses: [], wasted: 0 };
  let lastMs: number | null = null;
  for (const [index, move] of moves.entries()) {
    if (index % MOVES_PER_STEP === 0) yield;
    if (!copy.play(move)) {
      pace.wasted++;
      continue;
    }
    if (lastMs !== null) pace.pauses.push({ index, ms: move.timeMs - lastMs });
    if (copy.state.status !== 'ready') lastMs = move.timeMs;
  }
  return pace;
}
