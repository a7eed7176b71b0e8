import type { Game } from '../../engine/game.js';
import type { Steps } from '../../engine/steps.js';
import type { Cell } from '../../engine/types.js';
import { countingBudget } from '../../solver/budget.js';
import { trustFlags } from '../../solver/hint.js';
import { SAFE } from '../../solver/knowledge.js';
import { oddsOf, riskLookup } from '../../solver/odds.js';
import { readPosition } from '../../solver/position.js';
import { proveByClues } from '../../solver/proof.js';
import type { Worded } from '../words/words.js';
import { HINT_MARKS, outline, percentOf, phrase } from './marks.js';
import { isProtected, positionOf } from './sight.js';
import type { Advice, Overlay } from './types.js';

const advice = (detail: Worded, overlay: Overlay | null): Advice => ({
  overlay,
  message: (words) => ({ title: '', detail: detail(words) }),
});

/** Judges the losing move by what could be known just before it. */
export function* verdict(game: Game): Steps<Advice | null> {
  if (game.state.status !== 'lost') return null;
  const position = yield* positionOf(game);
  const { view } = position;
  const byDefuse = game.lastMove!.action === 'flag';
  const fatal: Cell[] = [];
  const changed = new Map<number, string[]>();
  for (const cell of game.lastChanged()) {
    const { row, column } = cell;
    if (!changed.has(row)) changed.set(row, [...view[row]]);
    if ('XW'.includes(view[row][column])) fatal.push(cell);
    changed.get(row)![column] = '?';
  }
  view.forEach(
    (text, row) => (view[row] = (changed.get(row)?.join('') ?? text).replaceAll('*', '?')),
  );

  const odds = yield* oddsOf(position);
  const { grid, kinds } = odds.knowledge;
  const riskAt = riskLookup(odds);
  const riskOfLoss = (index: number): number => (byDefuse ? 1 - riskAt(index) : riskAt(index));
  const [worst] = fatal
    .map(({ row, column }) => grid.index(row, column))
    .sort((a, b) => riskOfLoss(b) - riskOfLoss(a));

  if (riskAt(worst) % 1 === 0) {
    const sight = yield* readPosition(position);
    trustFlags(sight, (cell) => riskAt(cell) === 1);
    const clues = yield* proveByClues(sight.knowledge, worst, riskAt(worst), countingBudget());
    return advice(phrase('verdictMistake'), outline((clues ?? []).map((i) => grid.cellAt(i))));
  }
  const percent = percentOf(riskOfLoss(worst));
  if (byDefuse && isProtected(game)) return advice(phrase('verdictFirst', { percent }), null);
  const anySafe =
    kinds.includes(SAFE) ||
    odds.groups.some(({ risk }) => risk === 0) ||
    (odds.freeCells > 0 && odds.freeRisk === 0);
  if (!anySafe) return advice(phrase('verdictForced', { percent }), null);
  return advice(phrase('verdictUnneeded', { percent }), (row, column) =>
    '?W'.includes(view[row][column]) && riskAt(grid.index(row, column)) === 0
      ? HINT_MARKS.safe
      : undefined,
  );
}
