// The rows of a dialog that gives links, text and files.
import { html, type TemplateResult } from 'lit';
import { copyFrom } from './copy.js';
import { create } from './dom.js';

/** A browser takes seconds to lay out a million characters. */
const MOST_SHOWN = 20_000;

interface Offer {
  name: string;
  note: unknown;
  button?: { label: string; press: () => unknown };
  field?: HTMLElement;
}

export const offerTemplate = ({ name, note, button, field }: Offer): TemplateResult =>
  html`<div class="offer">
    <div class="heading">
      <h3>${name}</h3>
      ${
        button &&
        html`<button type="button" aria-label="${button.label}: ${name}" @click=${button.press}>
          ${button.label}
        </button>`
      }
    </div>
    ${field}
    <p class="note">${note}</p>
  </div>`;

export const notOnOffer = (name: string, reason: string): TemplateResult =>
  offerTemplate({ name, note: `Not on offer: ${reason}.` });

export function copyTemplate(name: string, text: string, note?: string): TemplateResult {
  const isLong = text.length > MOST_SHOWN;
  const value = isLong ? `${text.slice(0, MOST_SHOWN)}…` : text;
  const field = create('textarea', { value, readOnly: true, rows: 3, className: 'code' });
  const status = create('span');
  field.setAttribute('aria-label', name);
  status.setAttribute('role', 'status');
  const button = { label: 'Copy', press: () => copyFrom(field, status, text) };
  return offerTemplate({
    name,
    field,
    button,
    note: html`${note} ${isLong ? 'Only its start is shown. Copy takes it all.' : ''} ${status}`,
  });
}
