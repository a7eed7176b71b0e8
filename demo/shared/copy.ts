import { showNote } from './dom.js';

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
