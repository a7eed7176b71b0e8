// Why a move was a mistake or an unneeded guess.
import { Game } from '../../engine/game.js';
import type { GameReader } from '../../engine/reader.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import { isHidden } from '../../engine/symbols.js';
import type { Cell } from '../../engine/types.js';
import { countingBudget, isLimit } from '../budget.js';
import { oddsOf, riskLookup } from '../count/odds.js';
import { readPosition, type ParsedPosition } from '../position.js';
import type { Explanation } from '../types.js';
import { positionOf } from './game-position.js';
import { localHint, toHint, trustFlags } from './hint.js';
import { proveByClues, proveByTotal } from './proof.js';
import type { JudgedMove } from './review.js';

const MOVES_PER_STEP = 500;
/** How many safe cells get a proof, in the search for the shortest. */
const MOST_PROOFS = 8;

export interface Lesson {
  /** For a mistake, what the cell was and why. Null where that is too long to work out. */
  proof: Explanation | null;
  /** A cell that was certainly safe, and why. */
  instead: Explanation | null;
  wasSafe: (row: number, column: number) => boolean;
}

/** The game as it was before one of its moves. */
export function* gameBefore(game: GameReader, index: number): Steps<GameReader> {
  const { moves, settings } = game;
  const before = new Game({ ...settings, board: settings.board ?? game.layout() });
  const play = (from: number, to: number): void => {
    for (const move of moves.slice(from, to)) before.play(move);
  };
  yield* inRuns(0, index, play, MOVES_PER_STEP);
  return before;
}

function* explainCell(
  parsed: ParsedPosition,
  cell: number,
  risk: number,
): Steps<Explanation | null> {
  const { knowledge } = parsed;
  const local = localHint(parsed, (other) => (other === cell ? 0 : Infinity));
  if (local) return local;
  const budget = countingBudget();
  try {
    const clues = yield* proveByClues(knowledge, cell, risk, budget);
    if (clues)
      return toHint(knowledge, { cell, risk, clues }, clues.length === 2 ? 'pair' : 'region');
    return toHint(
      knowledge,
      { cell, risk, clues: yield* proveByTotal(knowledge, cell, risk, budget) },
      'count',
    );
  } catch (error) {
    if (isLimit(error)) return null;
    throw error;
  }
}

/** `before` is the game just before the move. `instead` is worked out only if it is wanted. */
export function* lessonOf(
  before: GameReader,
  { cell, verdict }: JudgedMove,
  { wantsInstead } = { wantsInstead: false },
): Steps<Lesson> {
  const position = yield* positionOf(before);
  const parsed = yield* readPosition(position);
  const riskAt = riskLookup(yield* oddsOf(position));
  const { grid } = parsed.knowledge;
  trustFlags(parsed, (flag) => riskAt(flag) === 1);
  const at = grid.index(cell.row, cell.column);
  const wasSafe = (row: number, column: number): boolean =>
    isHidden(position.view[row][column]) && riskAt(grid.index(row, column)) === 0;
  const proof = verdict === 'mistake' ? yield* explainCell(parsed, at, riskAt(at)) : null;
  if (!wantsInstead || verdict !== 'unneeded') return { proof, instead: null, wasSafe };

  const distance = ({ row, column }: Cell): number =>
    Math.hypot(row - cell.row, column - cell.column);
  let instead = localHint(parsed, (other, risk) =>
    risk === 0 ? distance(grid.cellAt(other)) : Infinity,
  );
  const safe: Cell[] = [];
  for (let row = 0; !instead && row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++)
      if (wasSafe(row, column)) safe.push({ row, column });
    yield;
  }
  for (const { row, column } of safe
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, MOST_PROOFS)) {
    const found = yield* explainCell(parsed, grid.index(row, column), 0);
    if (!instead || (found && found.clues.length < instead.clues.length)) instead = found;
  }
  return { proof, instead, wasSafe };
}
