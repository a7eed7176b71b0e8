// The menu's inputs. Each is a native one, with the keys and the roles that those have.
import { html, nothing, type TemplateResult } from 'lit';
import type { Text, Translator } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { textTemplate } from '../../view/text-template.js';

export interface Option<Value> {
  value: Value;
  label: Text;
  /** Smaller lines under the label. */
  details?: Sentences;
  /** For a screen reader, where the label alone says too little. */
  fullLabel?: Text;
}

interface Choice<Value> {
  name: string;
  look: 'cards' | 'segments';
  label: Text;
  note?: Text;
  options: Option<Value>[];
  selected: Value | undefined;
  onSelect: (value: Value) => void;
}

const smallTemplate = (translator: Translator, text: Sentences[number]): unknown =>
  text ? html` <small>${textTemplate(translator, [text])}</small>` : nothing;

export function choiceTemplate<Value extends string | number>(
  translator: Translator,
  { name, look, label, note, options, selected, onSelect }: Choice<Value>,
): TemplateResult {
  const option = ({ value, label: text, details = [], fullLabel }: Option<Value>): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${name}
        value=${value}
        aria-label=${fullLabel?.(translator) ?? nothing}
        .checked=${value === selected}
        @change=${onSelect.bind(null, value)}
      />
      <span class="face">
        ${textTemplate(translator, [text])}
        ${details.map((each) => smallTemplate(translator, each))}
      </span>
    </label>`;
  return html`<div
    class=${look}
    role="radiogroup"
    aria-labelledby="${name}-label"
    aria-describedby=${note ? `${name}-note` : nothing}
  >
    <div class="legend">
      <span id="${name}-label">${textTemplate(translator, [label])}</span>
      <small id="${name}-note">${textTemplate(translator, [note])}</small>
    </div>
    <div class="options">${options.map(option)}</div>
  </div>`;
}

interface Switch {
  name: string;
  label: Text;
  note?: Text;
  isOn: boolean;
  toggle: () => void;
}

export const switchTemplate = (
  translator: Translator,
  { name, label, note, isOn, toggle }: Switch,
): TemplateResult =>
  html`<label class="switch">
    <span>${textTemplate(translator, [label])} ${smallTemplate(translator, note)}</span>
    <input type="checkbox" role="switch" name=${name} .checked=${isOn} @change=${toggle} />
  </label>`;
