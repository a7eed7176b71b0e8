// From a deduction to a hint, with what its wording needs.
import type { Steps } from '../../engine/steps.js';
import type { Cell } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import type { Budget } from '../budget.js';
import { mineRangeOf } from '../count/regions.js';
import type { Knowledge } from '../knowledge.js';
import type { ParsedPosition } from '../position.js';
import type { Explanation, Hint, Link } from '../types.js';
import { walkOf } from './chain.js';
import { patternOf, touchesMine } from './pattern.js';
import { constraintAt, opposite } from './proof.js';

export interface Deduction {
  cell: number;
  risk: number;
  clues: number[];
}

export const cellsAt = ({ grid }: Knowledge, indices: number[]): Cell[] =>
  indices.map((index) => grid.cellAt(index));

export function toHint(
  { knowledge, flags }: ParsedPosition,
  { cell, risk, clues }: Deduction,
  reason: Hint['reason'],
): Hint {
  const certainKind = risk === 0 ? 'safe' : 'mine';
  const kind = reason === 'guess' ? reason : certainKind;
  return {
    kind,
    action: kind === 'mine' || flags.has(cell) ? 'flag' : 'reveal',
    ...knowledge.grid.cellAt(cell),
    risk,
    reason,
    clues: cellsAt(
      knowledge,
      [...clues].sort((a, b) => a - b),
    ),
    pattern: null,
  };
}

/** Leaves the fields that the public `Hint` has. */
export function toPublicHint(explanation: Explanation): Hint {
  const { kind, action, row, column, risk, reason, clues, pattern } = explanation;
  return { kind, action, row, column, risk, reason, clues, pattern };
}

export function pairHint(parsed: ParsedPosition, deduction: Deduction): Explanation {
  const { knowledge } = parsed;
  const { grid, need } = knowledge;
  const { cell, clues } = deduction;
  const [near, far] = knowledge.cellsOn(clues[0]).includes(cell) ? clues : [clues[1], clues[0]];
  const shared = knowledge.cellsOn(near).filter((each) => knowledge.cellsOn(far).includes(each));
  const clueAt = (index: number): Cell & { need: number } => ({
    ...grid.cellAt(index),
    need: need[index],
  });
  const { pattern = null, beyond = [] } = patternOf(knowledge, clues) ?? {};
  return {
    ...toHint(parsed, deduction, 'pair'),
    pattern,
    pair: {
      near: clueAt(near),
      far: clueAt(far),
      shared: cellsAt(knowledge, shared),
      beyond: cellsAt(knowledge, beyond),
      isReduced: [...clues, ...beyond].some((clue) => touchesMine(knowledge, clue)),
    },
  };
}

function withCells(link: Link<number>, knowledge: Knowledge): Link<Cell> {
  switch (link.type) {
    case 'if-mine':
    case 'if-safe':
      return link;
    case 'short':
      return {
        ...link,
        needing: cellsAt(knowledge, link.needing),
        limiting: cellsAt(knowledge, link.limiting),
        cells: cellsAt(knowledge, link.cells),
      };
    default:
      return {
        ...link,
        clue: knowledge.grid.cellAt(link.clue),
        cells: cellsAt(knowledge, link.cells),
      };
  }
}

export function regionHint(parsed: ParsedPosition, deduction: Deduction): Explanation {
  const { knowledge } = parsed;
  const { cell, risk, clues } = deduction;
  const hint = toHint(parsed, deduction, 'region');
  const constraints = clues.map((clue) => constraintAt(knowledge, clue));
  const walk = walkOf(constraints, cell, risk);
  if (!walk) return hint;
  const links = walk.links.map((link) => withCells(link, knowledge));
  const split = walk.split === undefined ? undefined : knowledge.grid.cellAt(walk.split);
  return { ...hint, chain: { links, split } };
}

export function* countHint(
  parsed: ParsedPosition,
  deduction: Deduction,
  budget: Budget,
): Steps<Explanation> {
  const { knowledge } = parsed;
  const { cell, risk, clues } = deduction;
  const constraints = clues.map((clue) => constraintAt(knowledge, clue));
  const range = present(yield* mineRangeOf([opposite(cell, risk), ...constraints], budget));
  const total = {
    left: knowledge.unknownMines,
    fewest: range.fewest,
    most: range.most + knowledge.unknownCells - range.cells,
    touchesClues: constraints.some(({ cells }) => cells.includes(cell)),
  };
  return { ...toHint(parsed, deduction, 'count'), total };
}
