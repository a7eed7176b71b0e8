import { html, type TemplateResult } from 'lit';
import { create, showNote } from './dom.js';

/** Copies a field's text, and says in `status` how that went. */
export async function copyFrom(field: HTMLTextAreaElement, status: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    showNote(status, { text: 'Copied.', tone: 'success' });
  } catch {
    field.focus();
    field.select();
    showNote(status, { text: 'It is selected: copy it by hand.' });
  }
}

/** Some text under its name, with a button that copies it. */
export function copyTemplate(name: string, text: string, note?: string): TemplateResult {
  const field = create('textarea', { value: text, readOnly: true, rows: 3, className: 'code' });
  const status = create('span');
  field.setAttribute('aria-label', name);
  status.setAttribute('role', 'status');
  return html`<div class="offer">
    <div class="heading">
      <h3>${name}</h3>
      <button type="button" aria-label="Copy: ${name}" @click=${() => copyFrom(field, status)}>
        Copy
      </button>
    </div>
    ${field}
    <p class="note">${note} ${status}</p>
  </div>`;
}
