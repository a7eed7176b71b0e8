import { isOver } from '../../engine/status.js';
import type { Command } from '../store/commands.js';
import type { Session } from '../store/session.js';
import type { ControlName } from '../store/types.js';
import type { Text } from '../text/translator.js';
import type { CardView } from './card-view.js';

/** A button of the card, and the key that does the same. */
export interface Control {
  label: (session: Session) => Text;
  /** Every label that it can have. It keeps room for the longest, so that no button moves. */
  allLabels?: Text[];
  /** The path of a line drawing, for when the label does not fit in the toolbar. */
  icon?: (session: Session) => string;
  /** Only for a button that stays down. */
  pressed?: (view: CardView) => boolean;
  /** Only for a button that opens a panel. */
  expanded?: (view: CardView) => boolean;
  /** It does nothing now. */
  idle?: (session: Session) => boolean;
  /** Its feature fires `sweeper-action`, once the work is done. */
  reportsItself?: true;
  /** The command that it gives, or the feature whose `press` it calls. */
  press:
    ((session: Session) => Command) | 'coach' | 'review' | 'summary' | 'odds' | 'menu' | 'retry';
}

export type Controls = Partial<Record<ControlName, Control>>;

export const hasEnded = ({ game }: Session): boolean => isOver(game.state.status);
export const isPaused = ({ game }: Session): boolean => game.state.paused;

export const isHeldDown =
  (name: ControlName) =>
  ({ layers }: CardView): boolean =>
    layers.all('pressed').includes(name);
