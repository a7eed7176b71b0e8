// The marks that a press can put on a cell.
import { html, type TemplateResult } from 'lit';
import { FACES } from './cells.js';

export function paletteTemplate(
  chosen: string | null,
  choose: (symbol: string) => void,
): TemplateResult {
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
