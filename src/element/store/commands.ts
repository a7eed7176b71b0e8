// What goes into the store, and what its subscribers hear.
import type { SweeperError } from '../../engine/error.js';
import type { Game } from '../../engine/game.js';
import type { BoardOptions, Move } from '../../engine/types.js';
import type { Judgement } from '../../solver/types.js';
import type { Round, SavedRound } from './round.js';
import type { Choices } from './setup.js';
import type { ControlName, MoveSource } from './types.js';

export type Refusal = Pick<Judgement, 'move' | 'verdict' | 'risk'>;

/** `page` is the page's own call of a method. */
export type Actor = 'page' | 'player' | 'menu';

/** What each command carries beside its type. */
interface Payloads {
  /** With a `refusal`, the page may still cancel the move, but it is never played. */
  move: { move: Move; source: MoveSource; refusal?: Refusal };
  /** The player's New Game keeps the old game at hand, and `take-back` returns to it. */
  new: { by: 'page' | 'player'; choice?: BoardOptions | null };
  /** As the player's `new`, with `game` on the present game's layout. */
  retry: { game: Game };
  'take-back': unknown;
  /** Offers a stored game for `take-back`. */
  offer: { previous: SavedRound };
  restore: { game: Game };
  /** As `restore`, but it does not abort `startSignal`, so that loads apply in order. */
  load: { game: Game };
  /** Goes to a day's puzzle as it was left. Null is today's, and then the next day's in turn. */
  'open-day': { day: string | null };
  /** Takes up what other tabs have stored. */
  refresh: unknown;
  undo: unknown;
  pause: { by: Actor };
  resume: unknown;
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

/** Each returns whether anything changed. */
export type Handlers = { [Type in CommandType]: (command: Command<Type>) => boolean };

export interface ReplaceChange {
  type: 'replace';
  from: Round | null;
  by: 'settings' | 'page' | 'player' | 'restore' | 'load' | 'take-back' | 'storage';
}

export interface MoveChange {
  /** A `click` is a move that changed nothing. */
  type: 'move' | 'click';
  move: Move;
  source: MoveSource;
  /** How many cells it opened. */
  opened: number;
  startedClock: boolean;
  /** It was the first reveal of a no-guess board. */
  dealt: boolean;
}

export type Change =
  | ReplaceChange
  | MoveChange
  | { type: 'deal' | 'mode' | 'pause' | 'resume' | 'undo' | 'assist' | 'hint' }
  /** The same game is valid again, or has another best time or attempt, or has become practice. */
  | { type: 'amend' }
  /** A move that has to wait for the first reveal, or comes in a pause or after the end. */
  | { type: 'ignored' }
  /** The page is being hidden or left, the element removed, or another day's puzzle opened. */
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

const NEEDS_NEWEST_GAME: readonly CommandType[] = [
  'move',
  'undo',
  'pause',
  'resume',
  'new',
  'assist',
  'take-back',
  'refresh',
];

/** A tab that is behind must not carry it out on its old game. */
export const needsNewestGame = ({ type }: Command): boolean => NEEDS_NEWEST_GAME.includes(type);

/** The player aimed it at the board that was on screen. */
export const isAimed = (command: Command): boolean =>
  command.type === 'undo' || (command.type === 'move' && command.source !== 'api');
