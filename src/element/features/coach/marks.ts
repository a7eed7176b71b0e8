import type { TemplateResult } from 'lit';
import type { Cell } from '../../../engine/types.js';
import type { Hint } from '../../../solver/types.js';
import { lineIcon } from '../../view/icons.js';
import { phrasesOf } from '../../text/translator.js';
import type { Mark, Overlay } from '../../view/layers.js';
import { styleSheet } from '../../view/styles.js';
import css from './coach.css?inline';
import { COACH_ENGLISH } from './english.js';

type CoachPhrase = keyof typeof COACH_ENGLISH;

export const styles = styleSheet(css);
export const phrase = phrasesOf(COACH_ENGLISH);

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

export function outline(clues: readonly Cell[], hint?: Hint): Overlay {
  const marks = new Map(clues.map(({ row, column }) => [`${row},${column}`, CLUE_MARK]));
  if (hint) marks.set(`${hint.row},${hint.column}`, HINT_MARKS[hint.kind]);
  return (row, column) => marks.get(`${row},${column}`);
}
