// The fields and the palette above a position.
import { html, type TemplateResult } from 'lit';
import { FACES } from './cells.js';

export interface NumberField {
  id: string;
  label: string;
  value: number | null;
  max: number;
  min: number;
  isAtFault?: boolean;
  /** A size waits until it is whole, or typing 16 would first cut the position to one row. */
  event: 'input' | 'change';
  set: (value: number | null) => void;
}

export function fieldTemplate(field: NumberField): TemplateResult {
  const { id, label, value, min, max, isAtFault = false, event, set } = field;
  const read = ({ type, target }: Event): void => {
    const input = target as HTMLInputElement;
    const isEmpty = input.value === '' && event === 'input';
    const number = Math.max(min, Math.min(Math.floor(input.valueAsNumber) || min, max));
    if (type === 'change' && !isEmpty) input.valueAsNumber = number;
    if (type === event) set(isEmpty ? null : number);
  };
  return html`<label>
    ${label}
    <input
      id=${id}
      type="number"
      min=${min}
      max=${max}
      aria-invalid=${isAtFault}
      .value=${String(value ?? '')}
      @input=${read}
      @change=${read}
    />
  </label>`;
}

export function paletteTemplate(chosen: string, choose: (symbol: string) => void): TemplateResult {
  const choices = [...FACES].map(([symbol, { name, sign, className }]) => {
    const press = (): void => {
      choose(symbol);
    };
    return html`<label class="face ${className}" title=${name}>
      <input
        type="radio"
        name="mark"
        aria-label=${name}
        value=${symbol}
        .checked=${symbol === chosen}
        @change=${press}
      />
      <span aria-hidden="true">${sign || html`<small>${name}</small>`}</span>
    </label>`;
  });
  return html`<div class="palette" role="radiogroup" aria-label="What a press puts on a cell">
    ${choices}
  </div>`;
}
