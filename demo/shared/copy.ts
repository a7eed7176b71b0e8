import { showNote } from './dom.js';

/** Copies a field's text, or the longer one that it stands for, and says in `status` how that went. */
export async function copyFrom(
  field: HTMLTextAreaElement,
  status: HTMLElement,
  text = field.value,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showNote(status, { text: 'Copied.', tone: 'success' });
  } catch {
    field.value = text;
    field.focus();
    field.select();
    showNote(status, { text: 'It is selected: copy it by hand.' });
  }
}
