import { html, type TemplateResult } from 'lit';
import type { Cell } from '../../engine/types.js';
import type { Hint } from '../../solver/types.js';
import { lineIcon } from '../view/icons.js';
import type { Values, Worded } from '../words/words.js';
import { COACH_ENGLISH } from './english.js';
import type { Mark, Overlay } from './types.js';

type CoachPhrase = keyof typeof COACH_ENGLISH;

export const phrase =
  (name: CoachPhrase, values?: Values): Worded =>
  (words) =>
    words.sayFrom(COACH_ENGLISH, name, values);

/** Never 0 or 100 unless the cell is certain. */
export const percentOf = (risk: number): number =>
  risk % 1 === 0 ? risk * 100 : Math.min(99, Math.max(1, Math.round(risk * 100)));

const mark = (part: string, name: CoachPhrase, icon?: TemplateResult): Mark => ({
  part,
  content: () => icon,
  name: (state) => phrase(name, { state }),
});

export const HINT_MARKS: Record<Hint['kind'], Mark> = {
  safe: mark('cell-hint cell-safe', 'markSafe', lineIcon('safe', 'm5 12.5 5 5 9-11')),
  mine: mark('cell-hint cell-danger', 'markMine', lineIcon('danger', 'M12 5v9m0 5v.1')),
  guess: mark(
    'cell-hint',
    'markGuess',
    lineIcon('guess', 'M8 8.5C8 3 16 3 16 8.5c0 3-4 3-4 6m0 4.5v.1'),
  ),
};

const CLUE_MARK = mark('cell-clue', 'markClue');

export function oddsMark(risk: number): Mark {
  const percent = percentOf(risk);
  return {
    part: `cell-odds${risk === 0 ? ' cell-safe' : risk === 1 ? ' cell-danger' : ''}`,
    content: (words) =>
      html`<span part="odds-value">${phrase('oddsValue', { percent })(words)}</span>`,
    name: (state) => phrase('markOdds', { state, percent }),
  };
}

export function outline(clues: readonly Cell[], hint?: Hint): Overlay {
  const marks = new Map(clues.map(({ row, column }) => [`${row},${column}`, CLUE_MARK]));
  if (hint) marks.set(`${hint.row},${hint.column}`, HINT_MARKS[hint.kind]);
  return (row, column) => marks.get(`${row},${column}`);
}
