// The solver's answer for a position, in a player's words.
import { html, type TemplateResult } from 'lit';
import type { Cell } from 'spam-sweeper/engine';
import type { Hint } from 'spam-sweeper/solver';
import { counted, percentText, sentence } from '../../shared/words.js';
import type { Answer, Problem } from '../workers/serve.js';
import { placeText } from './cells.js';
import { DENSITY, type Draft, type Side } from './draft.js';
import { reasonText } from './reason.js';
import type { Solution } from './solution.js';

export interface Advice {
  title: string;
  detail: string;
  /** Row by row. Null where there are none. */
  odds?: (number | null)[];
  step?: Hint;
  /** A number that cannot be right. */
  fault?: Cell;
  isTotalWrong?: boolean;
  /** If the board went on beyond these sides, the numbers would be right. */
  needsCut?: Side[];
}

const TITLES = { safe: 'is safe', mine: 'is a mine', guess: 'is a good guess' };

export const sidesText = (sides: Side[]): string => new Intl.ListFormat('en-GB').format(sides);

/** What the odds rest on, where that is more than the player has said. */
export function assumptionText({ mines, assumed, cut = [] }: Draft): string {
  const odds = `the odds assume that ${percentText(DENSITY)} of cells are mines.`;
  if (cut.length > 0) return `The board may go on at the ${sidesText(cut)}, so ${odds}`;
  if (mines === null) return `With no total, ${odds}`;
  return assumed
    ? `No total was given, so ${counted(mines, 'mine')} are assumed, as on the level of this size.`
    : '';
}

function problemAdvice({ code, message, subject }: Problem): Advice {
  if (code === 'limit') {
    return { title: 'This position is too complex', detail: 'Its odds would take too long.' };
  }
  const isTotalWrong = subject === 'mines';
  return {
    title: isTotalWrong ? 'Check the total of mines' : 'There are no odds',
    detail: sentence(message),
    isTotalWrong,
  };
}

export function adviceOf({ result, problem }: Answer<Solution>, view: string[]): Advice {
  if (problem) return problemAdvice(problem);
  if (result.fault) {
    const { fault, needsCut } = result;
    const unless =
      needsCut.length > 0 ? `, unless the board goes on at the ${sidesText(needsCut)}` : '';
    const detail = `The ${view[fault.row][fault.column]} in ${placeText(fault)} cannot be right with the cells around it${unless}. It or one of those may be copied wrong.`;
    return { title: 'No layout fits these numbers', detail, fault, needsCut };
  }
  const { odds, step } = result;
  if (!step) return { title: 'Nothing is left to do', detail: '', odds };
  const isWrongFlag = step.kind === 'safe' && view[step.row][step.column] === 'F';
  const title = `Row ${step.row + 1}, column ${step.column + 1} ${isWrongFlag ? 'has a wrong flag' : TITLES[step.kind]}`;
  return { title, detail: reasonText(step, view), odds, step };
}

export function adviceTemplate(advice: Advice | undefined): TemplateResult {
  const isFault = advice?.fault ?? advice?.isTotalWrong;
  return html`<p id="advice" role="status" class=${isFault ? 'fault' : ''}>
    <b>${advice?.title ?? 'Working out the odds…'}</b> <small>${advice?.detail}</small>
  </p>`;
}
