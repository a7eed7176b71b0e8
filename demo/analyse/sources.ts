// The ways in which a file or some text reaches the page.
import { html } from 'lit';
import { openDialog } from '../shared/dialog.js';
import { byId, create } from '../shared/dom.js';
import { reasonOf } from '../shared/errors.js';
import { openFiles, showError, unreadText, type Openers } from './files.js';

async function openTransfer(data: DataTransfer | null, openers: Openers): Promise<void> {
  const files = [...(data?.files ?? [])];
  const text = data?.getData('text');
  await openFiles(files, openers);
  if (files.length > 0 || !text) return;
  try {
    openers.open(text);
  } catch (error) {
    showError(unreadText('The text', reasonOf(error)));
  }
}

function askForText({ open }: Openers): void {
  const field = create('textarea', { id: 'pasted', rows: 7, className: 'code', autofocus: true });
  const fault = create('p');
  fault.setAttribute('role', 'alert');
  const submit = (): void => {
    try {
      open(field.value);
    } catch (error) {
      showError(unreadText('The text', reasonOf(error)), fault);
      // So that the next paste takes its place.
      field.focus();
      field.select();
    }
  };
  openDialog(
    'Paste',
    html`<p>
        <label for="pasted"
          >A screenshot, a position, a board, or a share code or a link with one</label
        >
      </p>
      ${field}
      <p class="note">
        A position has a line for each row: 0 to 8 for an open cell, ? for a hidden one, and F for a
        flag. A board has * for a mine and a dot for a safe cell.
      </p>
      ${fault}
      <p><button type="button" class="main" @click=${submit}>Open</button></p>`,
  );
}

function connectDropping(openers: Openers): void {
  const { classList } = document.documentElement;
  // A browser offers the drop only where both of these are cancelled.
  for (const type of ['dragenter', 'dragover']) {
    addEventListener(type, (event) => {
      event.preventDefault();
      classList.add('dropping');
    });
  }
  addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) classList.remove('dropping');
  });
  addEventListener('drop', (event) => {
    event.preventDefault();
    classList.remove('dropping');
    void openTransfer(event.dataTransfer, openers);
  });
}

/** A number field would make one number of all the digits in a position. */
function isForField({ target, clipboardData }: ClipboardEvent): boolean {
  if (!(target instanceof Element) || clipboardData?.files.length) return false;
  const isNumber = /^\s*-?\d{1,4}\s*$/.test(clipboardData?.getData('text') ?? '');
  return target.matches('textarea') || (target.matches('input[type=number]') && isNumber);
}

export function connectSources(openers: Openers): void {
  const chooser = byId('file') as HTMLInputElement;
  chooser.addEventListener('change', () => {
    void openFiles([...(chooser.files ?? [])], openers);
    // Or the same file could not be chosen again.
    chooser.value = '';
  });
  byId('paste').addEventListener('click', () => {
    askForText(openers);
  });
  addEventListener('paste', (event) => {
    if (isForField(event)) return;
    event.preventDefault();
    void openTransfer(event.clipboardData, openers);
  });
  connectDropping(openers);
}
