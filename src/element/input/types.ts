import type { Cell } from '../../engine/types.js';

/** What a gesture asks for, before the mode and the cell turn it into a move. */
export type Intent = 'primary' | 'alternate' | 'shifted' | 'flag' | 'chord';

/** What the pointer state machines drive. */
export interface Surface {
  /** Returns whether anything changed. */
  act(intent: Intent, cell: Cell): boolean;
  isOpen(cell: Cell): boolean;
  /** The board is larger than its box, so any press may turn into a pan. */
  scrolls(): boolean;
  /** Shows that a finger has rested for long enough. */
  cue(cell: Cell): void;
  /** Shows what a release would do; null shows nothing. */
  press(cell: Cell | null, intent?: Intent): void;
}
