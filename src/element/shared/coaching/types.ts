import type { Cell } from '../../../engine/types.js';
import type { Text } from '../../text/translator.js';
import type { Mark } from '../../view/layers.js';

export type Marked = [cell: Cell, mark: Mark];

/** Words and their marks stay together, so that no sentence can name a mark that is not there. */
export interface Note {
  says?: Text[];
  marks?: Marked[];
  /** Spoken only. */
  places?: Text[];
  /** In place of the others: notes that are shown one at a time. */
  pages?: Note[];
}

/** A missing note is left out. */
export type Notes = (Note | false | null | undefined)[];
