import type { Game } from '../../engine/game.js';
import type { GameInput } from '../../formats/types.js';

export interface Positions {
  /** Undefined if `signal` aborts first. While the game is on the board, the message says what it is. */
  gameFor(input: GameInput, signal: AbortSignal): Promise<Game | undefined>;
}
