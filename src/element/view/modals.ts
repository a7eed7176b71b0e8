import type { GameReader } from '../../engine/reader.js';
import type { ControlName } from '../store/types.js';
import type { Translator } from '../text/translator.js';
import type { Overlay } from './layers.js';

/** Something that is open over the game. The modal stack alone opens and closes them. */
export interface Modal {
  /** For Escape and Back. */
  close: () => void;
  /** A game under way is paused for as long as it is open. */
  pauses?: boolean;
  /** The one control that stays usable. */
  soleControl?: ControlName;
  /** Takes the place of the board and the message. */
  panel?: (translator: Translator) => unknown;
  /** Drawn in place of the game under way, with these overlays alone. */
  review?: { game: GameReader; overlays: Overlay[] };
}

/** The value of the topmost modal that has this field. */
export const topmost = <Field extends keyof Modal>(
  modals: readonly Modal[],
  field: Field,
): Modal[Field] | undefined => modals.findLast((modal) => modal[field])?.[field];

export const reviewedGame = ({ modals }: { modals: readonly Modal[] }): GameReader | undefined =>
  topmost(modals, 'review')?.game;

export const isReviewing = (view: { modals: readonly Modal[] }): boolean =>
  reviewedGame(view) !== undefined;
