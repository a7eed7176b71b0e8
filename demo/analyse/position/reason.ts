// Why the next step is right, in a player's words.
import type { Cell } from 'spam-sweeper/engine';
import type { Hint } from 'spam-sweeper/solver';
import { counted, percentText } from '../../shared/words.js';
import { placeText } from './cells.js';

function singleText({ kind }: Hint, count: number): string {
  if (kind === 'mine')
    return `The outlined ${count} has no other place for its ${count === 1 ? 'mine' : 'mines'}.`;
  if (count === 0) return 'The outlined cell is empty, so no mine touches it.';
  return `The outlined ${count} already touches ${counted(count, 'mine')}.`;
}

function pairText(step: Hint, numberAt: (cell: Cell) => string): string {
  const distance = ({ row, column }: Cell): number =>
    Math.max(Math.abs(row - step.row), Math.abs(column - step.column));
  const [near, far] = step.clues.toSorted((a, b) => distance(a) - distance(b));
  const limit = `The ${numberAt(far)} in ${placeText(far)} ${step.kind === 'safe' ? 'forces mines into' : 'limits the mines in'}`;
  const beside = `${numberAt(near) === numberAt(far) ? 'the other' : 'the'} outlined ${numberAt(near)}`;
  const outcome =
    step.kind === 'safe'
      ? 'That fills it, so its other cells are safe.'
      : 'That one needs more, so its other cells are mines.';
  const name = step.pattern ? `The ${step.pattern} pattern. ` : '';
  return `${name}${limit} cells that also touch ${beside}. ${outcome}`;
}

export function reasonText(step: Hint, view: string[]): string {
  const { reason, clues, risk } = step;
  const numberAt = ({ row, column }: Cell): string => view[row][column];
  if (reason === 'guess') return `No cell is certain. Its risk is ${percentText(risk)}.`;
  if (reason === 'single') return singleText(step, Number(numberAt(clues[0])));
  if (reason === 'pair') return pairText(step, numberAt);
  const cells = clues.length === 1 ? 'the outlined cell' : `the ${clues.length} outlined cells`;
  if (reason === 'region') return `That follows from ${cells}.`;
  return `That follows from the total of mines${clues.length > 0 ? ` and ${cells}` : ''}.`;
}
