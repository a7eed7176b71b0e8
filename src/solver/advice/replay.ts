// A finished game played again: its board before a move, and where its time and clicks went.
import { Game } from '../../engine/game.js';
import type { GameReader } from '../../engine/reader.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { Move } from '../../engine/types.js';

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

/** The game's board after these moves. */
export function* gameAfter(game: GameReader, moves: readonly Move[]): Steps<GameReader> {
  const copy = unplayedCopy(game);
  const play = (from: number, to: number): void => {
    for (const move of moves.slice(from, to)) copy.play(move);
  };
  yield* inRuns(0, moves.length, play, MOVES_PER_STEP);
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
