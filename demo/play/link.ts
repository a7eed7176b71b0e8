// A challenge is a link: `#challenge=CODE`, and then the sender's result, as in `&won=72340ms`.
import type { Rules, SpamSweeper } from 'spam-sweeper';
import { Game } from 'spam-sweeper/engine';
import { readGame, writeCode } from 'spam-sweeper/formats';
import { copyOf } from '../shared/games.js';
import type { Result } from './result.js';

export interface ChallengeBoard {
  code: string;
  board: string[];
  rules: Rules;
}

export interface ChallengeLink extends ChallengeBoard {
  theirs: Result | null;
}

export function hashFor(code: string, result: Result | null): string {
  const fields = new URLSearchParams({ challenge: code });
  if (result?.assisted) fields.set('help', '1');
  if (result && result.attempt > 1) fields.set('attempt', String(result.attempt));
  if (result) fields.set(result.won ? 'won' : 'lost', `${Math.floor(result.elapsedMs)}ms`);
  return `#${fields.toString()}`;
}

function resultIn(fields: URLSearchParams): Result | null {
  // The unit shows that the link was not cut short within the time.
  const time = /^(\d{1,12})ms/.exec(fields.get('won') ?? fields.get('lost') ?? '');
  if (!time) return null;
  return {
    won: fields.has('won'),
    elapsedMs: Number(time[1]),
    assisted: fields.has('help'),
    attempt: Number(/^[1-9]\d{0,5}$/.exec(fields.get('attempt') ?? '') ?? 1),
  };
}

/** Throws for a broken code. */
export function boardOf(code: string): ChallengeBoard {
  const { board, rules } = readGame(code);
  const game = new Game({ board, rules });
  return { code: writeCode(game), board, rules: game.state.rules };
}

/** Null if it is no challenge. */
export function readHash(hash: string): ChallengeLink | null {
  const fields = new URLSearchParams(hash.slice(1));
  const code = fields.get('challenge');
  return code === null ? null : { ...boardOf(code), theirs: resultIn(fields) };
}

/**
 * The board with no moves, and with its first reveal marked as the start. Null until there is one,
 * since the player's own mines may still move, and the two would play different boards.
 */
export function challengeCode(element: SpamSweeper): string | null {
  if (!element.state?.start && !element.state?.revealed) return null;
  const game = copyOf(element);
  const { board, rules } = readGame(writeCode(game));
  const first = game.moves.find(
    ({ action, row, column }) => action === 'reveal' && /\d/.test(game.cell(row, column)),
  );
  if (first && !game.state.start) {
    const cells = board[first.row];
    board[first.row] = `${cells.slice(0, first.column)}+${cells.slice(first.column + 1)}`;
  }
  return writeCode(new Game({ board, rules }));
}
