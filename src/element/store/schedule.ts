import { isAbsent } from '../../engine/values.js';
import type { SavedRound } from './round.js';
import { setupOf, type PageOptions, type Setup } from './setup.js';

/** Says which slot is current, and which board comes next. */
export interface Schedule {
  /** The page's own board. Throws for an invalid setting. */
  pageSetup(options: PageOptions): Setup;
  /** The board of a game that begins now, with the player's choice over the page's options. */
  next(page: PageBoard, choice: PageOptions | null): Setup;
  /** The game that a page opens with, where `current` is the board that comes next. */
  resume(
    page: PageBoard,
    current: Setup,
    find: (setup: Setup) => SavedRound | null,
  ): SavedRound | null;
  /** The time for this board has not passed. */
  isOnTime(page: PageBoard, setup: Setup): boolean;
}

/** The board that a page asks for. */
export interface PageBoard {
  /** As they were set. */
  readonly boardOptions: PageOptions;
  /** It keeps its identity until its value changes. */
  readonly board: Setup;
  readonly schedule: Schedule;
}

/** The page's board has one slot, which a board that the player chooses takes over. */
export const ONE_BOARD: Schedule = {
  pageSetup: setupOf,
  next({ boardOptions, board }, choice) {
    if (!choice) return board;
    // The page may have set its rules since the player chose.
    const { rules } = isAbsent(boardOptions.rules) ? choice : boardOptions;
    return { ...setupOf({ ...boardOptions, ...choice, rules }), choice, slot: board.slot };
  },
  resume: (_, current, find) => find(current),
  isOnTime: () => true,
};
