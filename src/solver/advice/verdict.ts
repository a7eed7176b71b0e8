import type { GameReader } from '../../engine/reader.js';
import type { Steps } from '../../engine/steps.js';
import type { Cell } from '../../engine/types.js';
import { countingBudget } from '../budget.js';
import { trustFlags } from './hint.js';
import { SAFE } from '../knowledge.js';
import { oddsOf, riskLookup } from '../count/odds.js';
import { readPosition } from '../position.js';
import { proveByClues } from './proof.js';
import { EXPLODED, HIDDEN, isHidden, MINE, WRONG } from '../../engine/symbols.js';
import { isProtected, positionOf } from './game-position.js';

export type Verdict =
  | { kind: 'mistake'; clues: Cell[] }
  | { kind: 'forced' | 'before-first-reveal'; risk: number }
  | { kind: 'unneeded'; risk: number; wasSafe: (row: number, column: number) => boolean };

/** Judges the losing move of a lost game by what could be known just before it. */
export function* judgeLoss(game: GameReader): Steps<Verdict> {
  const position = yield* positionOf(game);
  const { view } = position;
  const byDefuse = game.lastMove!.action === 'flag';
  const fatal: Cell[] = [];
  const changed = new Map<number, string[]>();
  for (const cell of game.lastChanged()) {
    const { row, column } = cell;
    if (!changed.has(row)) changed.set(row, [...view[row]]);
    if ([EXPLODED, WRONG].includes(view[row][column])) fatal.push(cell);
    changed.get(row)![column] = HIDDEN;
  }
  view.forEach(
    (text, row) => (view[row] = (changed.get(row)?.join('') ?? text).replaceAll(MINE, HIDDEN)),
  );

  const odds = yield* oddsOf(position);
  const { grid, kinds } = odds.knowledge;
  const riskAt = riskLookup(odds);
  const riskOfLoss = (index: number): number => (byDefuse ? 1 - riskAt(index) : riskAt(index));
  const [worst] = fatal
    .map(({ row, column }) => grid.index(row, column))
    .sort((a, b) => riskOfLoss(b) - riskOfLoss(a));

  if (riskAt(worst) % 1 === 0) {
    const parsed = yield* readPosition(position);
    trustFlags(parsed, (cell) => riskAt(cell) === 1);
    const clues = yield* proveByClues(parsed.knowledge, worst, riskAt(worst), countingBudget());
    return { kind: 'mistake', clues: (clues ?? []).map((index) => grid.cellAt(index)) };
  }
  const risk = riskOfLoss(worst);
  if (byDefuse && isProtected(game)) return { kind: 'before-first-reveal', risk };
  const anySafe =
    kinds.includes(SAFE) ||
    odds.groups.some(({ risk }) => risk === 0) ||
    (odds.freeCells > 0 && odds.freeRisk === 0);
  if (!anySafe) return { kind: 'forced', risk };
  const wasSafe = (row: number, column: number): boolean =>
    isHidden(view[row][column]) && riskAt(grid.index(row, column)) === 0;
  return { kind: 'unneeded', risk, wasSafe };
}
