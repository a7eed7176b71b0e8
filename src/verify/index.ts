// For a server: plays the moves of a share code on the server's own board.
import { badValue, SweeperError } from '../engine/error.js';
import { Game } from '../engine/game.js';
import type { GameOptions } from '../engine/types.js';
import { isObject } from '../engine/values.js';
import { isCode, readCode } from '../formats/code.js';
import { checkSize } from '../formats/decode.js';
import type { RecordedGame } from '../formats/types.js';
import { generateNoGuess, review } from '../solver/index.js';

export { SweeperError, type SweeperErrorCode } from '../engine/error.js';
export type { GameOptions } from '../engine/types.js';

export interface Verification {
  won: boolean;
  /** From the times in the code, which its sender can invent. */
  elapsedMs: number;
  /** What the code itself says. */
  assisted: boolean;
  /** The moves that `review()` does not call `proven`. */
  guesses: number;
  /** How likely someone who saw only the board was to get so far. */
  chance: number;
}

function serversGame(options: GameOptions): Game {
  if (!isObject(options))
    throw badValue('invalid-setting', 'options', options, 'it must be an object');
  const game = new Game({ ...options, deal: options.deal ?? generateNoGuess, now: () => 0 });
  const { seed, board } = game.settings;
  if (seed === null && board === null) {
    throw badValue('invalid-setting', 'seed', options.seed, 'verify needs a seed or a board');
  }
  return game;
}

function recordedIn(code: unknown): RecordedGame {
  if (typeof code === 'string') checkSize(code.length);
  if (typeof code === 'string' && isCode(code)) return readCode(code);
  throw badValue(
    'invalid-input',
    { subject: 'input', name: 'the code' },
    code,
    'it must be a share code',
  );
}

const anotherBoard = (): SweeperError =>
  new SweeperError('invalid-input', 'the code is for another board', { subject: 'board' });

const minesOf = (board: string[]): string =>
  board
    .join('/')
    .replace(/[^*!/]/g, '.')
    .replaceAll('!', '*');

/** The code of a game with nothing open has the mines that a reveal of its start cell would give. */
function layoutToMatch({ board }: RecordedGame, game: Game, options: GameOptions): string[] {
  const row = board.findIndex((cells) => cells.includes('+'));
  if (!game.provisional || row < 0) return game.layout();
  const opened = serversGame(options);
  opened.reveal(row, board[row].indexOf('+'));
  return opened.layout();
}

/** Trusts nothing in the code but its moves and `assisted`. The options need a seed or a board. */
export function verify(code: string, options: GameOptions): Verification {
  const game = serversGame(options);
  const recorded = recordedIn(code);
  const { board, moves, assisted } = recorded;
  const { rules, rows, columns } = game.settings;
  if (recorded.rules !== rules) {
    const what = { subject: 'rules', name: "the code's rule set" };
    throw badValue('invalid-input', what, recorded.rules, `it must be ${rules}`);
  }
  if (board.length !== rows || board[0].length !== columns) throw anotherBoard();
  // The first reveal may move mines, so the boards can be compared only after the moves.
  for (const move of moves) game.play(move);
  if (minesOf(board) !== minesOf(layoutToMatch(recorded, game, options))) throw anotherBoard();
  const guesses = review(game).filter(({ verdict }) => verdict !== 'proven');
  const { status, elapsedMs } = game.state;
  return {
    won: status === 'won',
    elapsedMs,
    assisted,
    guesses: guesses.length,
    chance: guesses.reduce((product, { risk }) => product * (1 - risk), 1),
  };
}
