import type { Cell } from '../../engine/types.js';

/** What a gesture asks for, before the mode and the cell turn it into a move. */
export type Intent = 'primary' | 'alternate' | 'shifted' | 'flag' | 'chord';

/** What the pointer state machines drive. */
export interface Surface {
  act(intent: Intent, cell: Cell): void;
  isOpen(cell: Cell): boolean;
  /** Shows what a release would do; null shows nothing. */
  press(cell: Cell | null, intent?: Intent): void;
}
