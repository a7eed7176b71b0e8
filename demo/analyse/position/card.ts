// The next step, the grid, and what its odds assume.
import { html, nothing, type TemplateResult } from 'lit';
import { openDialog } from '../../shared/dialog.js';
import { buttonTemplate } from '../button.js';
import { adviceTemplate, assumptionText } from './advice.js';
import { coachedBoard } from './coached-board.js';
import { SIDES, totalOf, type Draft, type Edit } from './draft.js';
import type { GridInput } from './grid-input.js';
import { gridTemplate, type GridState } from './grid.js';

interface Card extends GridState {
  isSolving: boolean;
  input: GridInput;
  edit: Edit;
  centreStep: () => void;
}

function gridScrolls(): boolean {
  const box = document.querySelector('.scroller');
  return box !== null && (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight);
}

function buttonsTemplate({ draft, advice, edit, centreStep }: Card): unknown[] {
  const { step, fault, needsCut = [] } = advice ?? {};
  const addCut = (): void => {
    edit({ cut: SIDES.filter((side) => needsCut.includes(side) || draft.cut?.includes(side)) });
  };
  const explain = (): void => {
    openDialog('The next step', html`<div class="coached">${coachedBoard(draft)}</div>`).className =
      'wide';
  };
  return [
    needsCut.length > 0 ? buttonTemplate('goes-on', 'It goes on', addCut) : nothing,
    (step ?? fault) && gridScrolls() ? buttonTemplate('find', 'Show', centreStep) : nothing,
    // The element's coach needs a whole board.
    step && totalOf(draft) !== null ? buttonTemplate('why', 'Why?', explain) : nothing,
  ];
}

function goToAssumedField(): void {
  const field = document.querySelector<HTMLElement>('#mines:enabled, .cut :checked');
  field?.focus();
  field?.scrollIntoView({ block: 'center' });
}

function assumptionTemplate(draft: Draft): unknown {
  const text = assumptionText(draft);
  const label = draft.cut?.length ? 'Change that' : 'Give the total';
  return text
    ? html`<p id="assumed" class="facts">
        ${text} ${buttonTemplate('correct-assumed', label, goToAssumedField)}
      </p>`
    : nothing;
}

export const cardTemplate = (card: Card): TemplateResult =>
  html`<div class="card" aria-busy=${card.isSolving}>
    <div class="heading">
      ${adviceTemplate(card.advice)}
      <div class="actions">${buttonsTemplate(card)}</div>
    </div>
    <div class="scroller">${gridTemplate(card, card.input)}</div>
    ${assumptionTemplate(card.draft)}
  </div>`;
