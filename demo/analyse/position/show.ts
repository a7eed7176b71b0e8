import { html, render } from 'lit';
import type { Cell } from 'spam-sweeper/engine';
import { solver } from '../solver.js';
import type { Place, View } from '../view.js';
import { adviceOf, adviceTemplate, assumptionText } from './advice.js';
import { placeText } from './cells.js';
import { coachedBoard } from './coached-board.js';
import { totalOf, type Draft } from './draft.js';
import { Editor, type EditorPlace } from './editor.js';
import { LONGEST_SIDE } from './fields.js';
import { offersTemplate } from './offers.js';

const cluesText = (clues: Cell[]): string =>
  `That follows from ${clues.map(placeText).join('; ')}.`;

/** The element can show a board of any size, but only with its total. With none, the step is told. */
function showLarge(draft: Draft, { container }: Place): View {
  const draw = (content: unknown): void => {
    render(
      html`<p class="facts">
          Only up to ${LONGEST_SIDE} rows and columns can be edited here. ${assumptionText(draft)}
        </p>
        ${content}`,
      container,
    );
  };
  if (totalOf(draft) === null) {
    draw(adviceTemplate(undefined));
    solver.run('advise', draft, (answer) => {
      const advice = adviceOf(answer, draft.view);
      // No cell is outlined here.
      draw(
        adviceTemplate(
          advice.step?.clues.length ? { ...advice, detail: cluesText(advice.step.clues) } : advice,
        ),
      );
    });
  } else {
    draw(html`<div class="coached">${coachedBoard(draft)}</div>`);
  }
  return { offers: () => offersTemplate(draft) };
}

export function showPosition(draft: Draft, place: EditorPlace): View {
  const isLarge = Math.max(draft.view.length, draft.view[0].length) > LONGEST_SIDE;
  return isLarge ? showLarge(draft, place) : new Editor(draft, place);
}
