import { html, nothing, type TemplateResult } from 'lit';
import type { Text, Translator } from '../../text/translator.js';
import { clickHandler } from '../click-handler.js';

interface StepButton {
  id: string;
  face: string;
  label: Text;
  press: () => void;
  idle?: boolean;
}

export function stepButtonTemplate(
  translator: Translator,
  { id, face, label, press, idle }: StepButton,
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    class="step"
    id="review-${id}"
    translate="no"
    lang=${translator.langOf(label) ?? nothing}
    aria-label=${label(translator)}
    aria-disabled=${idle ? 'true' : nothing}
    @click=${clickHandler(press)}
    .textContent=${face}
  ></button>`;
}
