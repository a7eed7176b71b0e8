// Whether a guess that had to be made was a bad choice of guess.
import type { GameReader } from '../../engine/reader.js';
import { isSameCell } from '../../engine/moves.js';
import type { Steps } from '../../engine/steps.js';
import { DEFUSED } from '../../engine/symbols.js';
import type { Move } from '../../engine/types.js';
import { countingBudget, isLimit } from '../budget.js';
import { riskLookup, type Odds } from '../count/odds.js';
import { fiftyFiftiesOf, isUnavoidable } from '../guess/fifty-fifties.js';
import { SAFE, UNKNOWN } from '../knowledge.js';
import type { Judgement, Position } from '../types.js';
import { hintSteps } from './hint.js';

/** A guess that is a little riskier than the safest may tell more, and so be the better one. */
const CLEARLY_SAFER = 0.2;
const ROUNDING = 1e-9;

export interface Guess extends Move {
  risk: number;
}

/** Of equally safe guesses, the nearest to `move`. */
function safestAmong(
  cells: number[],
  odds: Odds,
  move: Move,
  { settings }: GameReader,
): Guess | null {
  const riskAt = riskLookup(odds);
  let safest: Guess | null = null;
  let lowest = Infinity;
  for (const index of cells) {
    const cell = odds.knowledge.grid.cellAt(index);
    const chance = riskAt(index);
    const defuses = settings.rules === 'spam' && chance > 0.5 + ROUNDING;
    const risk = defuses ? 1 - chance : chance;
    const score = risk + ROUNDING * Math.hypot(cell.row - move.row, cell.column - move.column);
    if (score >= lowest) continue;
    lowest = score;
    safest = { action: defuses ? 'flag' : 'reveal', ...cell, risk };
  }
  return safest;
}

/** A hint looks further than one move, and the player who follows it has made no bad guess. */
function* isHinted(position: Position, odds: Odds, move: Move): Steps<boolean> {
  const riskAt = riskLookup(odds);
  const { grid } = odds.knowledge;
  const withMinesMarked = position.view.map((text, row) =>
    text.replace(/[?F]/g, (symbol, column: number) => {
      return riskAt(grid.index(row, column)) === 1 ? DEFUSED : symbol;
    }),
  );
  try {
    const hint = yield* hintSteps({ ...position, view: withMinesMarked }, move);
    return hint !== null && move.action === 'reveal' && isSameCell(hint, move);
  } catch (error) {
    if (isLimit(error)) return false;
    throw error;
  }
}

/** `position` and `odds` are those of `before`. Null if no guess was clearly safer than the move. */
export function* saferGuess(
  before: GameReader,
  position: Position,
  odds: Odds,
  { move, risk }: Judgement,
): Steps<Guess | null> {
  const { knowledge } = odds;
  const { grid } = knowledge;
  const at = grid.index(move.row, move.column);
  const played = move.action === 'chord' ? grid.block(at) : [at];
  const isPlayed = (cell: number): boolean => played.includes(cell);
  const riskAt = riskLookup(odds);
  const unknown = knowledge.cellsOf(UNKNOWN);
  const hasSafeCell = knowledge.kinds.includes(SAFE) || unknown.some((cell) => riskAt(cell) === 0);
  const onSameClues = knowledge
    .constraints()
    .flatMap(({ cells }) => (cells.some(isPlayed) ? cells : []));
  // While a cell is safe, logic may yet settle the others that are far from the move.
  const rivals = hasSafeCell ? [...played, ...onSameClues] : unknown;
  const unsure = rivals.filter((cell) => riskAt(cell) % 1 !== 0);
  const safest = safestAmong(unsure, odds, move, before);
  if (!safest || risk - safest.risk < CLEARLY_SAFER - ROUNDING) return null;
  const around = new Set(played.flatMap((cell) => grid.block(cell)));
  const near = yield* fiftyFiftiesOf(odds, [...around], countingBudget());
  if (near.some((each) => each.cells.some(isPlayed) && isUnavoidable(each, risk))) return null;
  return (yield* isHinted(position, odds, move)) ? null : safest;
}
