// Opens files of any kind that the page knows: a game, a position, or a picture of one.
import { SweeperError } from 'spam-sweeper/engine';
import type { GameInput } from 'spam-sweeper/formats';
import { closeDialog } from '../shared/dialog.js';
import { byId, showNote } from '../shared/dom.js';
import { outcomeOf } from '../shared/errors.js';
import { sentence } from '../shared/words.js';
import { openFraming } from './picture/framing.js';
import { reader } from './picture/reader.js';
import type { Decoded, ReadPicture } from './picture/types.js';
import type { Answer } from './workers/serve.js';

export interface Openers {
  /** Throws if the input cannot be read. Text has no file name. */
  open: (input: GameInput, fileName?: string) => void;
  openPicture: (picture: ReadPicture, name: string) => void;
}

const NO_BOARD = 'No board was found in it.';
const NOT_DECODED =
  'It is damaged, or this browser cannot open pictures of its kind. Save it as PNG or JPEG.';

export const unreadText = (what: string, reason: string): string =>
  `${what} could not be read. ${sentence(reason)}`;

export function showError(text: string, place = byId('note')): void {
  showNote(place, { text, tone: 'error' });
  place.scrollIntoView({ block: 'nearest' });
}

/** Gives the reason why the file could not be opened, if it could not. */
async function openAsPicture(
  bytes: ArrayBuffer,
  name: string,
  { openPicture }: Openers,
): Promise<string | undefined> {
  showNote(byId('note'), { text: `Reading ${name}…` });
  const { result, problem } = await new Promise<Answer<Decoded | ReadPicture | null>>((resolve) => {
    reader.run('read', { bytes }, resolve);
  });
  if (!result) return problem?.message ?? NOT_DECODED;
  const onRead = (picture: ReadPicture): void => {
    openPicture(picture, name);
  };
  if ('reading' in result) {
    onRead(result);
    return undefined;
  }
  closeDialog();
  openFraming(result, null, onRead);
  return NO_BOARD;
}

/** Gives the same. */
async function openFile(file: File, openers: Openers): Promise<string | undefined> {
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return 'It is a folder, or it has been moved.';
  if (file.type.startsWith('image/')) return openAsPicture(bytes, file.name, openers);
  const error = outcomeOf(() => {
    openers.open(bytes, file.name);
  });
  if (!(error instanceof SweeperError)) return undefined;
  // A picture may have lost the end of its name, and with that its type.
  const asPicture = file.type === '' ? await openAsPicture(bytes, file.name, openers) : NOT_DECODED;
  return asPicture === NOT_DECODED ? error.message : asPicture;
}

/** Of several files the last is shown, and the others are among the recent ones. */
export async function openFiles(files: File[], openers: Openers): Promise<void> {
  const errors: string[] = [];
  for (const file of files) {
    const reason = await openFile(file, openers);
    if (reason) errors.push(unreadText(file.name, reason));
  }
  if (errors.length > 0) showError(errors.join(' '));
}
