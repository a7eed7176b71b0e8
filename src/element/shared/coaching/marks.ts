import { html, nothing, type TemplateResult } from 'lit';
import type { Hint } from '../../../solver/types.js';
import { START_SYMBOL } from '../../text/phrases.js';
import { ICONS, lineIcon } from '../../view/icons.js';
import type { Mark, Overlay } from '../../view/layers.js';
import { styleSheet } from '../../view/styles.js';
import css from './marks.css?inline';
import type { Marked } from './types.js';
import { phrase } from './words.js';

export const styles = styleSheet(css);

/** For a cell that shows something already, which must stay in sight. */
export const withBadge = (own: unknown, icon: TemplateResult, name: string): TemplateResult =>
  html`${own}<span class="badge ${name}">${icon}</span>`;

function hintMark(
  part: string,
  name: 'markSafe' | 'markMine' | 'markGuess',
  icon: TemplateResult,
): Mark {
  return {
    part,
    content: (own, symbol) =>
      own === nothing || symbol === START_SYMBOL ? icon : withBadge(own, icon, 'advice'),
    name: (state) => phrase(name, { state }),
  };
}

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

export const letterMark = (letter: string): Mark => ({
  part: 'cell-clue',
  content: (own) => html`<b class="letter" aria-hidden="true" data-letter=${letter}></b>${own}`,
  name: (state) => phrase('markLetter', { state, letter }),
});

export const SHARED_MARK: Mark = {
  part: 'cell-shared',
  name: (state) => phrase('markShared', { state }),
};

export const DOTTED_MARK: Mark = {
  part: 'cell-shared',
  name: (state) => phrase('markDotted', { state }),
};

const RING = lineIcon('supposed', 'M12 7a5 5 0 1 0 .1 0');

/** Unlike a hint's mark, since what an argument supposes is false. */
export const supposedMark = (kind: 'safe' | 'mine'): Mark => ({
  part: 'cell-supposed',
  content: (_own, _symbol, { rules }) =>
    kind === 'safe' ? RING : ICONS[rules === 'spam' ? 'can' : 'mine'],
  name: (state) => phrase('markSupposed', { state: HINT_MARKS[kind].name(state) }),
});

const stacked = (under: Mark, over: Mark): Mark => ({
  part: `${under.part} ${over.part}`,
  content(own, symbol, translator) {
    const below = under.content?.(own, symbol, translator) ?? own;
    return over.content?.(below, symbol, translator) ?? below;
  },
  name: (state) => over.name(under.name(state)),
});

/** A later mark on a cell lies over an earlier one. */
export function overlayOf(marked: Marked[]): Overlay {
  const marks = new Map<string, Mark>();
  for (const [{ row, column }, mark] of marked) {
    const under = marks.get(`${row},${column}`);
    marks.set(`${row},${column}`, under ? stacked(under, mark) : mark);
  }
  return (row, column) => marks.get(`${row},${column}`);
}
