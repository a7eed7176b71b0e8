import type { Message } from '../words/messages.js';
import type { Worded } from '../words/words.js';

/** What the coach lays over one cell. */
export interface Mark {
  /** Extra part names. */
  part: string;
  /** Drawn in place of the cell's own, unless it gives undefined. */
  content: Worded<unknown>;
  /** Joins the cell's state in its accessible name. */
  name: (state: string) => Worded;
}

export type Overlay = (row: number, column: number) => Mark | undefined;

export interface Advice {
  overlay: Overlay | null;
  message: Worded<Message>;
}
