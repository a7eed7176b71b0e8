import { html, render } from 'lit';
import { create } from './dom.js';

/** Opens a modal dialog, which is removed when it closes, or when the page's address changes. */
export function openDialog(title: string, content: unknown): HTMLDialogElement {
  const dialog = create('dialog');
  const close = (): void => {
    dialog.close();
  };
  render(
    html`<div class="heading">
        <h2 id="dialog-title">${title}</h2>
        <button type="button" @click=${close}>Close</button>
      </div>
      ${content}`,
    dialog,
  );
  dialog.setAttribute('aria-labelledby', 'dialog-title');
  addEventListener('hashchange', close);
  dialog.addEventListener('close', () => {
    removeEventListener('hashchange', close);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
