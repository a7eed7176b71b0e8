// What the menu and the summary are both made of.
import { html, nothing, type TemplateResult } from 'lit';
import { phrasesOf, type Text, type Translator } from '../../text/translator.js';
import type { CardView } from '../../view/card-view.js';
import { styleSheet } from '../../view/styles.js';
import { textTemplate } from '../../view/text-template.js';
import { clickHandler } from '../click-handler.js';
import { PANEL_ENGLISH } from './english.js';
import { nextDrawing } from './next-drawing.js';
import css from './pieces.css?inline';

export const pieceStyles = styleSheet(css);
export const panelPhrase = phrasesOf(PANEL_ENGLISH);

export interface PanelButton {
  label: Text;
  press: () => void;
  look?: 'primary' | 'link';
  /** Only for one that shows and hides something. */
  expanded?: boolean;
}

export function actionTemplate(translator: Translator, action: PanelButton): TemplateResult {
  return html`<button
    type="button"
    part=${action.look === 'link' ? nothing : 'button'}
    class=${action.look ?? nothing}
    aria-expanded=${action.expanded ?? nothing}
    @click=${clickHandler(action.press)}
  >
    ${textTemplate(translator, [action.label])}
  </button>`;
}

export type Figure = [name: Text, value: Text | number | string];

export function figuresTemplate(translator: Translator, figures: Figure[]): TemplateResult {
  const figure = ([name, value]: Figure): TemplateResult =>
    html`<div>
      <dt>${textTemplate(translator, [name])}</dt>
      <dd translate="no">${typeof value === 'function' ? value(translator) : value}</dd>
    </div>`;
  return html`<dl class="figures">${figures.map(figure)}</dl>`;
}

/**
 * For a sheet that is closing with the focus in it. A player at the keyboard goes back to the button
 * that opened it, and any other to the board, so that the arrows and Space work there.
 */
export function handFocusBack({ element, device, cursor }: CardView, opener?: string): void {
  const byKey = device.current === 'keyboard';
  // Neither takes the focus until the sheet has gone.
  void nextDrawing(element).then(() => {
    const { activeElement, body } = element.ownerDocument;
    if (element.shadowRoot?.activeElement?.closest('[part=panel], [part=summary]')) return;
    if (activeElement !== body && !element.matches(':focus-within')) return;
    const find = (selector: string): HTMLElement | null =>
      element.renderRoot.querySelector(selector);
    // Another panel may lie under the one that closed.
    const target = find('[part=panel]') ?? (byKey && opener ? find(opener) : null);
    if (target) target.focus({ preventScroll: true });
    else cursor.focus({ focusVisible: byKey });
  });
}
