// The odds and the next step of a position. Beyond a cut side, the solver is given a line of hidden cells.
import { SweeperError, type Cell } from 'spam-sweeper/engine';
import { hint, probabilities, type Hint } from 'spam-sweeper/solver';
import { outcomeOf } from '../../shared/errors.js';
import { HIDDEN, withCells } from './cells.js';
import { DENSITY, SIDES, totalOf, type Draft, type Side } from './draft.js';

export type Solution =
  | { odds: (number | null)[]; step: Hint | null; fault?: undefined }
  /** A number that cannot be right, and the sides to cut so that it could be. */
  | { fault: Cell; needsCut: Side[] };

/** How many cells are added on each side. */
type Margins = Record<Side, number>;

function marginsOf(cut: Side[]): Margins {
  const [top, bottom, left, right] = SIDES.map((side) => (cut.includes(side) ? 1 : 0));
  return { top, bottom, left, right };
}

function padded(view: string[], { top, bottom, left, right }: Margins): string[] {
  const lines = (count: number): string[] =>
    Array<string>(count).fill(HIDDEN.repeat(view[0].length));
  return [...lines(top), ...view, ...lines(bottom)].map(
    (text) => HIDDEN.repeat(left) + text + HIDDEN.repeat(right),
  );
}

const touches = (a: Cell, b: Cell): boolean =>
  Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;

/** The solver's step, once those beyond the edges are taken. Their clues become part of its reason. */
function stepAmong(
  start: string[],
  mines: number | null,
  isShown: (cell: Cell) => boolean,
): Hint | null {
  const taken: Hint[] = [];
  let view = start;
  let step = hint({ view, mines, density: DENSITY });
  while (step && step.kind !== 'guess' && !isShown(step)) {
    taken.unshift(step);
    view = withCells(view, [step], step.kind === 'mine' ? 'S' : '_');
    step = hint({ view, mines, density: DENSITY });
  }
  if (!step) return null;
  const clues = new Map(step.clues.map((clue) => [`${clue.row},${clue.column}`, clue]));
  for (const earlier of taken) {
    if (![...clues.values()].some((clue) => touches(clue, earlier))) continue;
    for (const clue of earlier.clues) clues.set(`${clue.row},${clue.column}`, clue);
  }
  return clues.size > step.clues.length
    ? { ...step, reason: 'region', clues: [...clues.values()] }
    : step;
}

function safestGuess(view: string[], odds: (number | null)[]): Hint | null {
  const cells = view.join('');
  const risks = odds.map((risk, n) => (cells[n] === HIDDEN && risk !== null ? risk : Infinity));
  const risk = risks.reduce((a, b) => Math.min(a, b));
  if (risk === Infinity) return null;
  const [row, column] = [
    Math.floor(risks.indexOf(risk) / view[0].length),
    risks.indexOf(risk) % view[0].length,
  ];
  return {
    row,
    column,
    kind: 'guess',
    action: 'reveal',
    risk,
    reason: 'guess',
    clues: [],
    pattern: null,
  };
}

/** The fewest further sides to cut so that the numbers can be met. None if no cut helps. */
function sidesNeeded({ view, cut = [] }: Draft): Side[] {
  const fits = (sides: Side[]): boolean =>
    Array.isArray(
      outcomeOf(() =>
        probabilities({ view: padded(view, marginsOf([...cut, ...sides])), mines: null }),
      ),
    );
  const others = SIDES.filter((side) => !cut.includes(side));
  if (!fits(others)) return [];
  return others.reduce((needed, side) => {
    const fewer = needed.filter((other) => other !== side);
    return fits(fewer) ? fewer : needed;
  }, others);
}

export function solutionOf(draft: Draft): Solution {
  const margins = marginsOf(draft.cut ?? []);
  const view = padded(draft.view, margins);
  const mines = totalOf(draft);
  const inDraft = ({ row, column }: Cell): Cell => ({
    row: row - margins.top,
    column: column - margins.left,
  });
  const isShown = ({ row, column }: Cell): boolean =>
    row >= margins.top &&
    row < view.length - margins.bottom &&
    column >= margins.left &&
    column < view[0].length - margins.right;
  const all = outcomeOf(() => probabilities({ view, mines, density: DENSITY }));
  if (all instanceof SweeperError) {
    if (!all.cell) throw all;
    return { fault: inDraft(all.cell), needsCut: sidesNeeded(draft) };
  }
  const odds = all.filter((_, n) =>
    isShown({ row: Math.floor(n / view[0].length), column: n % view[0].length }),
  );
  const step = stepAmong(view, mines, isShown);
  if (step && !isShown(step)) return { odds, step: safestGuess(draft.view, odds) };
  return { odds, step: step && { ...step, ...inDraft(step), clues: step.clues.map(inDraft) } };
}
