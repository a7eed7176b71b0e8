// What goes into the store, and what its subscribers hear.
import type { SweeperError } from '../../engine/error.js';
import type { Move } from '../../engine/types.js';
import type { Judgement } from '../../solver/types.js';
import type { Replacement, Result, Round, SavedRound } from './round.js';
import type { Actor, Session } from './session.js';
import type { Choices, PageOptions } from './setup.js';
import type { ControlName, MoveSource } from './types.js';

export type Refusal = Pick<Judgement, 'move' | 'verdict' | 'risk'>;

/** What each command carries beside its type. */
interface Payloads {
  /**
   * With a `refusal`, the move is never played. With `forgivenOn`, it is played on that layout.
   * The page may still cancel either.
   */
  move: { move: Move; source: MoveSource; refusal?: Refusal; forgivenOn?: string[] };
  /** The player's New Game keeps the old game at hand, and `take-back` returns to it. */
  new: { by: 'page' | 'player'; choice?: PageOptions | null };
  /** Goes to the slot of this choice, and to its game as that was left. */
  open: { choice: PageOptions };
  /** A `load` does not abort `startSignal`, so that loads apply in order. */
  replace: { next: Replacement };
  'take-back': unknown;
  /** Offers a saved game for `take-back`. */
  offer: { previous: SavedRound };
  /** Reads the attempt and the best time again. */
  refresh: unknown;
  /** Tells the page that the records have changed, though no game has ended. */
  records: unknown;
  undo: unknown;
  pause: { by: Actor };
  /** With `by`, only a pause of that kind ends. */
  resume: { by?: Actor };
  'toggle-mode': unknown;
  /** Of the menu's settings. A board is chosen by `new`. */
  choose: { choices: Partial<Omit<Choices, 'board'>> };
  /** Tells the page that the player has used this control. */
  action: { control: ControlName };
  /** Marks the game as assisted at once. */
  assist: unknown;
  /** Tells the page of advice, once that is drawn. */
  hint: unknown;
  /** The clock runs only while the game is rendered, on a page that is shown. */
  visibility: { visible: boolean };
  /** The element was removed: work under way stops. */
  disconnect: unknown;
  /** A failure that leaves the game as it was. */
  report: { error: SweeperError };
}

export type CommandType = keyof Payloads;

export type Command<Type extends CommandType = CommandType> = {
  [Each in Type]: { type: Each } & Payloads[Each];
}[Type];

/** May run other commands first, or drop this one. Returns whether it changed anything. */
export type Middleware = (command: Command, run: (command: Command) => boolean) => boolean;

export type Subscriber = (change: Change, session: Session) => void;

export interface ReplaceChange {
  type: 'replace';
  from: Round;
  by: Replacement['by'];
}

export interface MoveChange {
  /** A `click` is a move that changed nothing. */
  type: 'move' | 'click';
  move: Move;
  source: MoveSource;
  /** How many cells it opened. */
  opened: number;
  startedClock: boolean;
  /** It came with a layout: it was forgiven, or the first reveal of a no-guess board. */
  dealt: boolean;
}

export type Change =
  | ReplaceChange
  | MoveChange
  | { type: 'deal' | 'mode' | 'pause' | 'resume' | 'undo' | 'assist' | 'hint' | 'records' }
  /** A game counts, as of now. It comes before the move that ended it, or that started another. */
  | { type: 'result'; result: Result }
  /** The same game is valid again, or has another best time or attempt, or has become practice. */
  | { type: 'amend' }
  /** A move that has to wait for the first reveal, or comes in a pause or after the end. */
  | { type: 'ignored' }
  /** The page is being hidden or left, the element removed, or the board goes to another slot. */
  | { type: 'leave' }
  /** The game goes on under another storage key. */
  | { type: 'key' }
  /** Something that `state` does not show. */
  | { type: 'settings' }
  | { type: 'action'; control: ControlName }
  | { type: 'refuse'; refusal: Refusal }
  | { type: 'error'; error: SweeperError };

/** The game was dealt just now, and not brought back from somewhere. */
export const isFresh = ({ by }: Pick<ReplaceChange, 'by'>): boolean =>
  by === 'settings' || by === 'page' || by === 'player';

const MOVES_POSITION: readonly Change['type'][] = [
  'replace',
  'amend',
  'deal',
  'move',
  'pause',
  'resume',
  'undo',
];

/** What the board shows may be another thing now, so advice about it is out of date. */
export const movesPosition = ({ type }: Change): boolean => MOVES_POSITION.includes(type);
