// The solver's answer for a position, in a player's words.
import type { Cell } from 'spam-sweeper/engine';
import type { Hint } from 'spam-sweeper/solver';
import { sentence } from '../../shared/words.js';
import type { Answer, Problem } from '../solver.js';

export interface Advice {
  title: string;
  detail: string;
  /** Row by row. Null where there are none. */
  odds?: (number | null)[];
  step?: Hint;
  /** A number that cannot be right, or the total. */
  fault?: Cell | 'mines';
}

const TITLES = { safe: 'is safe', mine: 'is a mine', guess: 'is a good guess' };

export const NEEDS_TOTAL: Advice = {
  title: 'How many mines are there?',
  detail: 'The odds need the total for the whole board, with those that are flagged.',
  fault: 'mines',
};

/** Only a certain cell reads 0 or 100. */
export function percentText(risk: number): string {
  if (risk > 0 && risk < 0.01) return '<1%';
  if (risk < 1 && risk > 0.99) return '>99%';
  return `${Math.round(risk * 100)}%`;
}

function reasonText({ reason, clues, risk }: Hint): string {
  if (reason === 'guess') return `No cell is certain. Its risk is ${percentText(risk)}.`;
  const cells = clues.length === 1 ? 'the outlined cell' : `the ${clues.length} outlined cells`;
  if (reason !== 'count') return `That follows from ${cells}.`;
  return `That follows from the total of mines${clues.length > 0 ? ` and ${cells}` : ''}.`;
}

function faultOf({ code, message, subject, cell }: Problem, view: string[]): Advice {
  if (code === 'limit') {
    return { title: 'This position is too complex', detail: 'Its odds would take too long.' };
  }
  if (cell) {
    const { row, column } = cell;
    const detail = `The ${view[row][column]} in row ${row + 1}, column ${column + 1} cannot be right with the cells around it.`;
    return { title: 'No layout fits these numbers', detail, fault: cell };
  }
  const detail = sentence(message);
  if (subject !== 'mines') return { title: 'There are no odds', detail };
  return { title: 'Check the total of mines', detail, fault: 'mines' };
}

export function adviceOf({ result, problem }: Answer<'advise'>, view: string[]): Advice {
  if (problem) return faultOf(problem, view);
  const { odds, step } = result;
  if (!step) return { title: 'Nothing is left to do', detail: '', odds };
  const place = `Row ${step.row + 1}, column ${step.column + 1}`;
  const isWrongFlag = step.kind === 'safe' && view[step.row][step.column] === 'F';
  const title = `${place} ${isWrongFlag ? 'has a wrong flag' : TITLES[step.kind]}`;
  return { title, detail: reasonText(step), odds, step };
}
