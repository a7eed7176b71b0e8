import { html, nothing, type TemplateResult } from 'lit';
import { clickHandler } from '../click-handler.js';
import type { Text, Translator } from '../../text/translator.js';

export interface StepButton {
  id: string;
  label: Text;
  /** Shown in the place of the label. */
  sign?: string;
  press: () => unknown;
  idle?: boolean;
  /** Only for a button that stays down. */
  pressed?: boolean;
}

export function stepButtonTemplate(translator: Translator, button: StepButton): TemplateResult {
  const { id, label, sign, press, idle, pressed } = button;
  const words = label(translator);
  return html`<button
    type="button"
    part="button"
    class=${sign ? 'step sign' : 'step'}
    id=${id}
    translate="no"
    lang=${translator.langOf(label) ?? nothing}
    title=${sign ? words : nothing}
    aria-label=${words}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${idle ? 'true' : nothing}
    @click=${clickHandler(() => {
      if (!idle) press();
    })}
    .textContent=${sign ?? words}
  ></button>`;
}
