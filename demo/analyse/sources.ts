// The ways in which a file or some text reaches the page.
import { html } from 'lit';
import type { GameInput } from 'spam-sweeper/formats';
import { openDialog } from '../shared/dialog.js';
import { byId, create, showNote } from '../shared/dom.js';
import { reasonOf } from '../shared/errors.js';
import { sentence } from '../shared/words.js';

/** Throws if the input cannot be read. Text has no file name. */
type Open = (input: GameInput, fileName?: string) => void;

function showUnread(what: string, reason: string, place = byId('note')): void {
  showNote(place, { text: `${what} could not be read. ${sentence(reason)}`, tone: 'error' });
  place.scrollIntoView({ block: 'nearest' });
}

async function openFile(file: File, open: Open): Promise<void> {
  if (file.type.startsWith('image/')) {
    showUnread(
      file.name,
      'It is a picture. To analyse what it shows, press Draw and copy its cells.',
    );
    return;
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) {
    showUnread(file.name, 'It is a folder, or it has been moved.');
    return;
  }
  try {
    open(bytes, file.name);
  } catch (error) {
    showUnread(file.name, reasonOf(error));
  }
}

/** Of several files the last is shown, and the others are among the recent ones. */
async function openTransfer(data: DataTransfer | null, open: Open): Promise<void> {
  const files = [...(data?.files ?? [])];
  const text = data?.getData('text');
  for (const file of files) await openFile(file, open);
  if (files.length > 0 || !text) return;
  try {
    open(text);
  } catch (error) {
    showUnread('The text', reasonOf(error));
  }
}

function askForText(open: Open): void {
  const field = create('textarea', { id: 'pasted', rows: 7, className: 'code', autofocus: true });
  const fault = create('p');
  fault.setAttribute('role', 'alert');
  const submit = (): void => {
    try {
      open(field.value);
    } catch (error) {
      showUnread('The text', reasonOf(error), fault);
      // So that the next paste takes its place.
      field.focus();
      field.select();
    }
  };
  openDialog(
    'Paste',
    html`<p><label for="pasted">A share code or a link with one, a board, or a position</label></p>
      ${field}
      <p class="note">
        A position has a line for each row: 0 to 8 for an open cell, ? for a hidden one, and F for a
        flag. A board has * for a mine and a dot for a safe cell.
      </p>
      ${fault}
      <p><button type="button" class="main" @click=${submit}>Open</button></p>`,
  );
}

function connectDropping(open: Open): void {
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
    void openTransfer(event.dataTransfer, open);
  });
}

const takesText = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input[type=number]');

export function connectSources(open: Open): void {
  const chooser = byId('file') as HTMLInputElement;
  chooser.addEventListener('change', () => {
    const file = chooser.files?.item(0);
    if (file) void openFile(file, open);
    // Or the same file could not be chosen again.
    chooser.value = '';
  });
  byId('paste').addEventListener('click', () => {
    askForText(open);
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    if (clipboardData?.files.length || !takesText(target)) void openTransfer(clipboardData, open);
  });
  connectDropping(open);
}
