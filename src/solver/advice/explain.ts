// Why a move was right or wrong, and what could have been played in its place.
import { isSameCell } from '../../engine/moves.js';
import type { GameReader } from '../../engine/reader.js';
import type { Steps } from '../../engine/steps.js';
import { FLAG } from '../../engine/symbols.js';
import type { Cell } from '../../engine/types.js';
import { countingBudget, isLimit } from '../budget.js';
import { oddsOf, riskLookup, type Odds } from '../count/odds.js';
import { UNKNOWN } from '../knowledge.js';
import { parsePosition, type ParsedPosition } from '../position.js';
import { isHidden } from '../symbols.js';
import type { Explanation, Judgement, Position } from '../types.js';
import { countHint, pairHint, regionHint, toHint } from './argument.js';
import { easyStepsTo } from './easy-steps.js';
import { positionOf } from './game-position.js';
import { trustFlags } from './hint.js';
import { proveByClues, proveByTotal } from './proof.js';
import { saferGuess, type Guess } from './safer-guess.js';

/** How many safe cells get a proof, in the search for the shortest. */
const MOST_PROOFS = 8;

/** All that could be known of one position. */
export interface Analysis {
  position: Position;
  /** With the flags that it proves right taken as mines. */
  parsed: ParsedPosition;
  odds: Odds;
  riskAt: (cell: Cell) => number;
}

export interface Lesson {
  /**
   * For a proven move or a mistake, what its cell was and why. For a chord that was a mistake, why
   * one of its flags was wrong. Null where there is no such argument, or it is too long to find.
   */
  proof: Explanation | null;
  /** For a chord, the flags around it that were not proven. */
  unproven: Cell[];
  /** For a forced guess, one that was clearly safer. */
  safer: Guess | null;
}

export function* analysisOf(game: GameReader): Steps<Analysis> {
  const position = yield* positionOf(game);
  const parsed = yield* parsePosition(position);
  const odds = yield* oddsOf(position);
  const lookup = riskLookup(odds);
  trustFlags(parsed, (flag) => lookup(flag) === 1);
  const { grid } = parsed.knowledge;
  return { position, parsed, odds, riskAt: ({ row, column }) => lookup(grid.index(row, column)) };
}

export const wasSafe = ({ position, riskAt }: Analysis, cell: Cell): boolean =>
  isHidden(position.view[cell.row][cell.column]) && riskAt(cell) === 0;

/** With those of the steps that lead to it. */
export const cluesOf = ({ clues, after = [] }: Explanation): Cell[] =>
  [...after.flatMap((step) => step.clues), ...clues].filter(
    (clue, n, all) => all.findIndex((other) => isSameCell(clue, other)) === n,
  );

/** Null for a cell that is not certain. */
function* explainCell({ parsed, riskAt }: Analysis, place: Cell): Steps<Explanation | null> {
  const { knowledge } = parsed;
  const cell = knowledge.grid.index(place.row, place.column);
  const risk = riskAt(place);
  if (risk % 1 !== 0) return null;
  if (knowledge.kinds[cell] !== UNKNOWN) {
    return { ...toHint(parsed, { cell, risk, clues: [] }, 'count'), wasShown: true };
  }
  const easy = yield* easyStepsTo(parsed, cell);
  if (easy) return easy;
  const budget = countingBudget();
  try {
    const clues = yield* proveByClues(knowledge, cell, risk, budget);
    if (clues) return (clues.length === 2 ? pairHint : regionHint)(parsed, { cell, risk, clues });
    const withTotal = yield* proveByTotal(knowledge, cell, risk, budget);
    return yield* countHint(parsed, { cell, risk, clues: withTotal }, budget);
  } catch (error) {
    if (isLimit(error)) return null;
    throw error;
  }
}

/** Of the safe cells that are nearest to `near`, the one that is simplest to prove. */
export function* safeCellNear(analysis: Analysis, near: Cell): Steps<Explanation | null> {
  const { grid } = analysis.parsed.knowledge;
  const distance = ({ row, column }: Cell): number =>
    Math.hypot(row - near.row, column - near.column);
  const safe: Cell[] = [];
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      if (wasSafe(analysis, { row, column })) safe.push({ row, column });
    }
    yield;
  }
  let best: Explanation | null = null;
  let lowest = Infinity;
  for (const cell of safe.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_PROOFS)) {
    if (distance(cell) + 1 >= lowest) break;
    const found = yield* explainCell(analysis, cell);
    // Each clue to be read weighs as much as a cell further away.
    const cost = found ? cluesOf(found).length + distance(cell) : Infinity;
    if (cost < lowest) [best, lowest] = [found, cost];
  }
  return best;
}

function* chordLesson(
  analysis: Analysis,
  { move, verdict }: Judgement,
): Steps<Omit<Lesson, 'safer'>> {
  const { position, parsed, riskAt } = analysis;
  const { grid } = parsed.knowledge;
  const at = grid.index(move.row, move.column);
  if (verdict === 'proven') {
    return { proof: toHint(parsed, { cell: at, risk: 0, clues: [at] }, 'single'), unproven: [] };
  }
  const unproven = grid
    .block(at)
    .map((index) => grid.cellAt(index))
    .filter((cell) => position.view[cell.row][cell.column] === FLAG && riskAt(cell) < 1);
  const wrong = unproven.find((flag) => riskAt(flag) === 0);
  return { proof: wrong ? yield* explainCell(analysis, wrong) : null, unproven };
}

/** `analysis` is of `before`, the game just before the move. */
export function* lessonOf(
  before: GameReader,
  analysis: Analysis,
  judged: Judgement,
): Steps<Lesson> {
  const { move, verdict } = judged;
  // A classic flag risks nothing, so there is nothing to weigh it against.
  const isBet = move.action !== 'flag' || before.settings.rules === 'spam';
  const safer =
    verdict === 'forced' && isBet
      ? yield* saferGuess(before, analysis.position, analysis.odds, judged)
      : null;
  if (move.action === 'chord') return { ...(yield* chordLesson(analysis, judged)), safer };
  const start = before.awaitedStart;
  const proof = start && isSameCell(start, move) ? null : yield* explainCell(analysis, move);
  return { proof, unproven: [], safer };
}
