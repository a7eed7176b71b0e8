// What the store asks of storage. The game itself is written by subscribers.
import type { GameServices } from '../../engine/types.js';
import type { PageSettings } from './page-settings.js';
import type { Result, Round, SavedRound } from './round.js';
import type { Choices, Setup } from './setup.js';

export interface RecordSource {
  /** How many games were started on this seed or board. */
  attemptsAt(setup: Setup): number;
  noteAttempts(setup: Setup, count: number): void;
  bestMsAt(setup: Setup): number | null;
  /** A game that has already ended in another tab is passed over. */
  addResult(result: Result): void;
  /** Counts the games that closed pages left on this board, in whose place the round has started. */
  countLeft(round: Round): void;
}

export interface StoreStorage {
  /** Of the present key. */
  readonly records: RecordSource;
  /** With no key, nothing is found and nothing is written. */
  useKey(key: string | null): void;
  readChoices(page: PageSettings): Choices | null;
  /** The stored game, if it belongs on this page. */
  readRound(page: PageSettings, setup: Setup, services: GameServices): SavedRound | null;
  /** The day beside `today` whose game was being played when the date changed, if it still is. */
  interruptedDay(today: string): string | null;
  /** The stored game on this board, if another tab has changed it since this one last looked. */
  readNewerRound(setup: Setup, services: GameServices): SavedRound | null;
}
