import { html, type TemplateResult } from 'lit';
import { FLAG } from '../../../engine/symbols.js';
import type { Cell } from '../../../engine/types.js';
import type { Explanation, Hint } from '../../../solver/types.js';
import { phrasesOf } from '../../text/translator.js';
import { lineIcon } from '../../view/icons.js';
import type { Mark, Overlay } from '../../view/layers.js';
import { styleSheet } from '../../view/styles.js';
import css from './coach.css?inline';
import { COACH_ENGLISH } from './english.js';

export const styles = styleSheet(css);
export const phrase = phrasesOf(COACH_ENGLISH);

const hintMark = (part: string, name: keyof typeof COACH_ENGLISH, icon: TemplateResult): Mark => ({
  part,
  // A flag stays in sight, since the advice is about it.
  content: (own, symbol) => (symbol === FLAG ? own : icon),
  name: (state) => phrase(name, { state }),
});

export const HINT_MARKS: Record<Hint['kind'], Mark> = {
  safe: hintMark('cell-hint cell-safe', 'markSafe', lineIcon('safe', 'm5 12.5 5 5 9-11')),
  mine: hintMark('cell-hint cell-danger', 'markMine', lineIcon('danger', 'M12 5v9m0 5v.1')),
  guess: hintMark(
    'cell-hint',
    'markGuess',
    lineIcon('guess', 'M8 8.5C8 3 16 3 16 8.5c0 3-4 3-4 6m0 4.5v.1'),
  ),
};

export const CLUE_MARK: Mark = {
  part: 'cell-clue',
  name: (state) => phrase('markClue', { state }),
};

const letterMark = (letter: string): Mark => ({
  part: 'cell-clue',
  content: (own) => html`${own}<b class="letter" aria-hidden="true" data-letter=${letter}></b>`,
  name: (state) => phrase('markLetter', { state, letter }),
});

const SHARED_MARK: Mark = {
  part: 'cell-shared',
  name: (state) => phrase('markShared', { state }),
};

export type Marked = [cell: Cell, mark: Mark];

/** A later mark on a cell takes the place of an earlier one. */
export function overlayOf(marked: Marked[]): Overlay {
  const marks = new Map(marked.map(([{ row, column }, mark]) => [`${row},${column}`, mark]));
  return (row, column) => marks.get(`${row},${column}`);
}

/** The marks for an argument's clues, without the cell that it settles. */
export function clueMarks({ clues, pair }: Explanation): Marked[] {
  if (!pair) return clues.map((clue) => [clue, CLUE_MARK]);
  return [
    [pair.far, letterMark('A')],
    [pair.near, letterMark('B')],
    ...pair.shared.map((cell): Marked => [cell, SHARED_MARK]),
  ];
}
