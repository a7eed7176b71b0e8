import type { GameServices } from '../../engine/types.js';
import type { PageSettings } from './page-settings.js';
import type { SavedRound } from './round.js';
import type { Choices, Setup } from './setup.js';

/** What the store reads of earlier play. It writes nothing: a subscriber does. */
export interface SavedData {
  /** From now on it is this key's. Null is this visit's alone. */
  useKey(key: string | null): void;
  choices(page: PageSettings): Choices | null;
  /** The game in the setup's slot, if it belongs on this page. */
  round(page: PageSettings, setup: Setup, services: GameServices): SavedRound | null;
  /** A game on this board can be had back after the board has gone to another slot. */
  keeps(setup: Setup): boolean;
  /** How many games were started on this seed or board. */
  attemptsAt(setup: Setup): number;
  bestMsAt(setup: Setup): number | null;
}
