// What goes into the store, and what its subscribers hear.
import type { SweeperError } from '../../engine/error.js';
import type { Game } from '../../engine/game.js';
import type { BoardOptions, Move } from '../../engine/types.js';
import type { Judgement } from '../../solver/types.js';
import type { MoveSource } from './types.js';

export type Refusal = Pick<Judgement, 'move' | 'verdict' | 'risk'>;

export type Command =
  /** With a `refusal`, the page may still cancel the move, but it is never played. */
  | { type: 'move'; move: Move; source: MoveSource; refusal?: Refusal }
  /** The player's New Game keeps the old game at hand, and `take-back` returns to it. */
  | { type: 'new'; byPlayer?: boolean; choice?: BoardOptions | null }
  /** Follows the settings afresh, as a reload would: `daily` may mean another date by now. */
  | { type: 'reopen' }
  /** Only takes up a game that another page has stored, as most commands do first. */
  | { type: 'refresh' }
  | { type: 'take-back' | 'undo' | 'pause' | 'resume' | 'toggle-mode' }
  /** The element was removed: work under way stops. */
  | { type: 'disconnect' }
  /** Replaces the game. `load` does not abort `startSignal`, so that loads apply in order. */
  | { type: 'restore' | 'load'; game: Game }
  /** `assist` marks the game at once; `hint` tells the page once the advice is drawn. */
  | { type: 'assist' | 'hint' }
  /** The page is being hidden or left, or the element removed. */
  | { type: 'leave' }
  /** A failure that leaves the game as it was. */
  | { type: 'report'; error: SweeperError };

/** Where a game came from. */
export type Origin = 'settings' | 'method' | 'player' | 'storage' | 'previous';

export interface MoveChange {
  /** `click` is a move that changed nothing. */
  cause: 'move' | 'click';
  move: Move;
  source: MoveSource;
  /** How many cells it opened. */
  opened: number;
  startedClock: boolean;
  /** It was the first reveal of a no-guess board. */
  dealt: boolean;
}

/** The causes of `sweeper-change`, and some that the page does not hear of. */
export type Change =
  | MoveChange
  /** With no `origin`, the game is the same as before. */
  | { cause: 'new' | 'restore'; origin?: Origin }
  | { cause: 'deal' | 'mode' | 'pause' | 'resume' | 'undo' | 'hint' }
  /** `ignored` is a move that has to wait for the first reveal, or comes in a pause or after the end. */
  | { cause: 'ignored' | 'assist' | 'leave' | 'settings' }
  | { cause: 'refuse'; refusal: Refusal }
  | { cause: 'error'; error: SweeperError };
