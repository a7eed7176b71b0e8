import type { PictureReading } from 'spam-sweeper/picture';
import type { Side } from '../position/draft.js';

export interface Decoded {
  file: Blob;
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
