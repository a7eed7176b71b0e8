import { isSameCell } from '../../../engine/moves.js';
import type { Cell } from '../../../engine/types.js';
import type { Explanation, Link } from '../../../solver/types.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface LetteredClue {
  cell: Cell;
  letter: string;
}

function cluesOf(link: Link<Cell>): Cell[] {
  if (link.type === 'if-mine' || link.type === 'if-safe') return [];
  return link.type === 'short' ? [...link.needing, ...link.limiting] : [link.clue];
}

/** In the order in which the reason names them. Empty where it names none by a letter. */
export function letteredClues({ pair, chain }: Explanation): LetteredClue[] {
  const named = pair ? [pair.far, pair.near] : (chain?.links.flatMap(cluesOf) ?? []);
  return named
    .filter((cell, n) => named.findIndex((other) => isSameCell(cell, other)) === n)
    .map((cell, n) => ({ cell, letter: LETTERS[n] }));
}
