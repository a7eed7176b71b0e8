// Between a Game and the plain record that files hold.
import { badValue, SweeperError } from '../engine/error.js';
import { Game } from '../engine/game.js';
import type { Line } from '../engine/lines.js';
import type { Cell, GameOptions, Rules } from '../engine/types.js';
import type { RecordedGame } from './types.js';

export const bareBoard = (board: string[]): RecordedGame => ({
  board,
  rules: null,
  moves: [],
  assisted: false,
});

export const badInput = (message: string, subject = 'input'): SweeperError =>
  new SweeperError('invalid-input', message, { subject });

export const badLine = (
  { number, text, typed = text }: Line,
  reason: string,
  cell?: Cell,
): SweeperError =>
  badValue(
    'invalid-input',
    { subject: 'input', name: `line ${number}`, cell },
    typed.trim() || typed,
    reason,
  );

/** Plays a record. A board that is no game under these rules is bad input, not a bad setting. */
export function gameOf(
  { board, moves, assisted }: RecordedGame,
  rules: Rules,
  { now, diagram }: Pick<GameOptions, 'now' | 'diagram'> = {},
): Game {
  let game: Game;
  try {
    game = new Game({ board, rules, now, diagram });
  } catch (error) {
    throw badInput((error as Error).message, 'board');
  }
  for (const move of moves) game.play(move);
  if (assisted) game.markAssisted();
  return game;
}

/** Throws unless the caller has passed a game that has a board. */
export function writable(game: Game): Game {
  if (!(game instanceof Game)) throw badValue('invalid-input', 'game', game, 'it must be a Game');
  if (game.awaitsDeal && !game.state.start) {
    throw badInput(
      'this no-guess game has no board until its first reveal, so it cannot be written',
      'game',
    );
  }
  return game;
}
