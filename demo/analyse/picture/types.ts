import type { PictureReading } from 'spam-sweeper/picture';
import type { Side } from '../position/draft.js';

export interface Decoded {
  /** The file. Chromium would lose a `Blob` from the tab's history. */
  bytes: ArrayBuffer;
  /** In the pixels that grids are measured in. */
  width: number;
  height: number;
}

export interface ReadPicture extends Decoded {
  reading: PictureReading;
  /** The sides on which the board may go on. */
  cut: Side[];
}

export type OnRead = (picture: ReadPicture) => void;
