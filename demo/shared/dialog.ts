import { html, render } from 'lit';
import { create } from './dom.js';

export function closeDialog(): void {
  document.querySelector('dialog')?.close();
}

/** Opens a modal dialog, which is removed when it closes. */
export function openDialog(title: string, content: unknown): HTMLDialogElement {
  const dialog = create('dialog');
  render(
    html`<div class="heading">
        <h2 id="dialog-title">${title}</h2>
        <button type="button" @click=${closeDialog}>Close</button>
      </div>
      ${content}`,
    dialog,
  );
  dialog.setAttribute('aria-labelledby', 'dialog-title');
  dialog.addEventListener('close', () => {
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

// The Back button changes what the dialog was about.
addEventListener('hashchange', closeDialog);
