import type { Steps } from '../../engine/steps.js';
import { FLAG } from '../../engine/symbols.js';
import type { Cell } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import { countingBudget, isLimit, type Budget } from '../budget.js';
import { analyse, deduceAll, riskLookup, type Odds } from '../count/odds.js';
import { chooseGuess } from '../guess/choose.js';
import { BITS, MINE, UNKNOWN } from '../knowledge.js';
import {
  noLayoutFits,
  parsePosition,
  type GamePosition,
  type ParsedPosition,
} from '../position.js';
import type { Explanation } from '../types.js';
import { countHint, pairHint, regionHint, toHint, type Deduction } from './argument.js';
import { hardnessOf } from './pattern.js';
import { proveByClues, proveByTotal } from './proof.js';

/** How many certain cells get a proof, in the search for the shortest. */
const MOST_PROOFS = 12;
/** Enough for any position of an ordinary game. */
const QUICK_COUNT_STEPS = 1e7;

/** Lower is better. Only a step of two clues has a `hardness` above 0. */
type Rank = (cell: number, risk: number, hardness: number) => number;

/** A wrong flag comes first, then the easiest step; among equals, a safe cell, and then the nearest. */
function ranking({ knowledge, flags }: ParsedPosition, near: Cell): Rank {
  return (cell, risk, hardness) => {
    const { row, column } = knowledge.grid.cellAt(cell);
    const order = risk === 0 && flags.has(cell) ? 0 : 1 + 2 * hardness + risk;
    return order * 1e4 + Math.hypot(row - near.row, column - near.column);
  };
}

/** The best step that one clue proves or, failing that, two. A rank of Infinity rules a step out. */
export function localHint(parsed: ParsedPosition, rank: Rank): Explanation | null {
  const { knowledge } = parsed;
  const { need, sides, clues } = knowledge;
  let best: Deduction | undefined;
  let bestRank = Infinity;
  const offer = (clue: number, on: number, risk: number, proof: number[]): void => {
    if (on === 0) return;
    const hardness = proof.length > 1 ? hardnessOf(knowledge, proof) : 0;
    for (const cell of knowledge.cellsOn(clue, on)) {
      const cellRank = rank(cell, risk, hardness);
      if (cellRank < bestRank) [best, bestRank] = [{ cell, risk, clues: proof }, cellRank];
    }
  };
  const bestSoFar = (): Deduction | undefined => best;
  for (const clue of clues) {
    if (need[clue] === 0) offer(clue, sides[clue], 0, [clue]);
    else if (need[clue] === BITS[sides[clue]]) offer(clue, sides[clue], 1, [clue]);
  }
  const single = bestSoFar();
  if (single) return toHint(parsed, single, 'single');
  for (const clue of clues) {
    for (const pair of knowledge.pairsAt(clue)) {
      offer(pair.more, pair.mines, 1, [pair.more, pair.fewer]);
      offer(pair.fewer, pair.safe, 0, [pair.more, pair.fewer]);
    }
  }
  const byPair = bestSoFar();
  return byPair ? pairHint(parsed, byPair) : null;
}

/** From here on, a flag that the position proves right is as good as a defused can. */
export function trustFlags(
  { knowledge, flags }: ParsedPosition,
  isMine: (cell: number) => boolean,
): void {
  for (const flag of flags) {
    if (knowledge.kinds[flag] === UNKNOWN && isMine(flag)) knowledge.settle(flag, 1);
  }
}

/** A one-clue or two-clue step within a piece cut from a board, whose total is not known. */
export function* hintInCrop(view: string[], near: Cell): Steps<Explanation | null> {
  const parsed = yield* parsePosition({ view, mines: null });
  const deduced = parsed.knowledge.clone();
  yield* deduceAll(deduced);
  trustFlags(parsed, (cell) => deduced.kinds[cell] === MINE);
  const step = localHint(parsed, ranking(parsed, near));
  // A flag may be proved by clues outside the piece, and must not be named as news.
  return step?.kind === 'mine' && view[step.row][step.column] === FLAG ? null : step;
}

export function* hintSteps(position: GamePosition, near: Cell): Steps<Explanation | null> {
  const parsed = yield* parsePosition(position);
  const { knowledge, flags } = parsed;
  const rank = ranking(parsed, near);
  const budget = countingBudget();
  const deduced = knowledge.clone();
  let odds: Odds | null;
  try {
    odds = yield* analyse(deduced, countingBudget(QUICK_COUNT_STEPS));
  } catch (error) {
    if (!isLimit(error)) throw error;
    // An easy step does not wait for a long count.
    trustFlags(parsed, (cell) => deduced.kinds[cell] === MINE);
    const step = localHint(parsed, rank);
    if (step) return step;
    odds = yield* analyse(deduced, budget);
  }
  if (!odds) throw noLayoutFits(position.mines);
  if (flags.size > 0) {
    const riskAt = riskLookup(odds);
    trustFlags(parsed, (cell) => riskAt(cell) === 1);
  }
  const step = localHint(parsed, rank);
  if (step || knowledge.unknownCells === 0) return step;
  if (flags.size > 0) odds = present(yield* analyse(knowledge, budget));
  return yield* countedHint(odds, parsed, rank, budget);
}

/** With no local step left, `odds.knowledge` is just what the player sees. */
function* countedHint(
  odds: Odds,
  { flags, wasShownMine }: ParsedPosition,
  rank: Rank,
  budget: Budget,
): Steps<Explanation> {
  const { knowledge, sweeps } = odds;
  const seen = { knowledge, flags };
  const riskAt = riskLookup(odds);
  const inOrder = (cells: number[]): number[] =>
    cells
      .map((cell) => [cell, rank(cell, riskAt(cell), 0)])
      .sort((a, b) => a[1] - b[1])
      .map(([cell]) => cell);

  const settled = sweeps.flatMap((sweep) => sweep.settledGroups()).flatMap(({ cells }) => cells);
  let best: Deduction | undefined;
  for (const cell of inOrder(settled).slice(0, MOST_PROOFS)) {
    const risk = riskAt(cell);
    const clues = present(yield* proveByClues(knowledge, cell, risk, budget));
    if (!best || clues.length < best.clues.length) best = { cell, risk, clues };
    if (clues.length === 3) break;
  }
  if (best) return regionHint(seen, best);

  const unknown = knowledge.cellsOf(UNKNOWN);
  const [cell] = inOrder(unknown.filter((index) => riskAt(index) % 1 === 0));
  if (cell) {
    const risk = riskAt(cell);
    const clues = yield* proveByTotal(knowledge, cell, risk, budget);
    return yield* countHint(seen, { cell, risk, clues }, budget);
  }
  // Among equal guesses, one that needs no flag lifted.
  const choices = [
    ...unknown.filter((index) => !flags.has(index)),
    ...unknown.filter((index) => flags.has(index)),
  ];
  let guess = yield* chooseGuess(odds, choices, budget);
  if (wasShownMine?.(guess)) {
    [guess] = choices.filter((index) => !wasShownMine(index)).sort((a, b) => riskAt(a) - riskAt(b));
  }
  return toHint(seen, { cell: guess, risk: riskAt(guess), clues: [] }, 'guess');
}
