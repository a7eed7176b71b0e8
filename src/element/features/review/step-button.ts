import { html, nothing, type TemplateResult } from 'lit';
import type { Text, Translator } from '../../text/translator.js';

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
  const onClick = (event: Event): void => {
    // Inside a link, the click would follow it.
    event.preventDefault();
    press();
  };
  return html`<button
    type="button"
    part="button"
    class="step"
    id="review-${id}"
    translate="no"
    lang=${translator.langOf(label) ?? nothing}
    aria-label=${label(translator)}
    aria-disabled=${idle ? 'true' : nothing}
    @click=${onClick}
    .textContent=${face}
  ></button>`;
}
