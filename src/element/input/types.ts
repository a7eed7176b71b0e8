import type { Cell } from '../../engine/types.js';

/** What a gesture asks for, before the mode and the cell turn it into a move. */
export type Intent = 'primary' | 'alternate' | 'shifted' | 'flag' | 'chord';

/** What the pointer state machines drive. */
export interface Surface {
  /** Returns whether anything changed. */
  act(intent: Intent, cell: Cell): boolean;
  isOpen(cell: Cell): boolean;
  /** Something can scroll or zoom, so a finger that rests may yet pan or pinch. */
  mayMove(): boolean;
  /** Two fingers that land together are about to zoom or pan. */
  mayPinch(): boolean;
  /** Shows that a finger has rested for long enough. One that `waits` is played when it lifts. */
  cue(cell: Cell, options: { waits: boolean }): void;
  /** Shows what a release would do; null shows nothing. */
  press(cell: Cell | null, intent?: Intent): void;
}
