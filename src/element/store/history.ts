import type { Game } from '../../engine/game.js';

import type { BoardOptions } from '../../engine/types.js';

export interface GameOrigin {
  /** Names the element's settings, which a loaded game need not share. */
  signature: string;
  /** The game came from `restore()` or `load()`, so its layout may be known. */
  loaded: boolean;
}

export interface PreviousGame {
  game: Game;
  origin: GameOrigin;
  /** What was chosen in the menu for it. */
  choice: BoardOptions | null;
}

/** What the store reads from storage. Storage does its writing as a subscriber. */
export interface History {
  readonly attempt: number;
  readonly bestMs: number | null;
  /** The game was won in a new best time. */
  readonly isRecord: boolean;
  /** The game that the player's New Game replaced, until the new one's first move. */
  readonly previous: PreviousGame | null;
  /** Turns to the present key and settings, and returns the stored game that matches them. */
  open(boardChanged: boolean): Game | null;
  /** The stored game, if another page has changed it since this one last looked. */
  findNewer?: () => Game | null;
}
