// What a game is, and how it counts. Later settings have no say in either.
import type { Game } from '../../engine/game.js';
import { randomSeed } from '../../engine/random.js';
import type { Snapshot } from '../../engine/types.js';
import { isLeftToChance, repeats, signatureOf, type Setup } from './setup.js';
import type { Mode } from './types.js';

const MOST_CELLS_KEPT = 50 * 50;

/** A `loaded` game came from `restore()` or `load()`, so its layout may be known. */
export type RoundKind = 'random' | 'repeatable' | 'loaded';

/** Never changed: a change makes a new round for the same game, with the same id. */
export interface Round {
  readonly game: Game;
  /** Random, so that two games on one seed stay two games. Every tab has the same one. */
  readonly id: string;
  /** The settings in force when it began, which a loaded game need not share. */
  readonly setup: Setup;
  readonly kind: RoundKind;
  readonly attempt: number;
  readonly practice: boolean;
  /** It is a random board's layout again, which is why it is `assisted`. */
  readonly isRetry?: boolean;
  /** How many of its guesses were forgiven, if any. */
  readonly forgiven?: number;
  /** It has ended once, whatever was undone since. */
  readonly hasEnded: boolean;
  /** Its clock started within the time that the schedule gives its board. */
  readonly onTime: boolean;
  /** The time of its last move, as `Date.now()` gave it. */
  readonly movedAt: number | null;
}

/** A round that is not on the board, and how it was being played. */
export interface SavedRound {
  readonly round: Round;
  readonly paused: boolean;
  /** Null where it has none of its own. */
  readonly mode: Mode | null;
}

/** A round to put on the board, and who asked for it. */
export interface Replacement extends SavedRound {
  readonly by: 'settings' | 'page' | 'player' | 'restore' | 'load' | 'take-back' | 'saved';
}

export interface Result extends Pick<Round, 'id' | 'setup' | 'kind' | 'onTime'> {
  readonly endedAt: string;
  readonly won: boolean;
  /** It was left under way. If another tab goes on with it, its real end counts in this one's place. */
  readonly unfinished: boolean;
  readonly assisted: boolean;
  readonly elapsedMs: number;
  readonly bbbv: number;
  /** For a later review. A very large board has none. */
  readonly snapshot?: Snapshot;
}

export const kindOf = ({ settings }: Setup): RoundKind =>
  repeats(settings) ? 'repeatable' : 'random';

export const newRound = (game: Game, setup: Setup, kind: RoundKind = kindOf(setup)): Round => ({
  game,
  id: randomSeed(),
  setup,
  kind,
  attempt: 1,
  practice: false,
  hasEnded: false,
  onTime: false,
  movedAt: null,
});

export const replacement = (round: Round, by: Replacement['by']): Replacement => ({
  round,
  paused: round.game.state.paused,
  mode: null,
  by,
});

/** It holds something that a fresh round on its board would not. */
export const hasPlay = ({ kind, game }: Round): boolean =>
  kind === 'loaded' || game.lastMove !== undefined;

/** Whether the game is on the element's own seed or fixed board. */
export const isAttempt = ({ game, setup, kind }: Round): boolean =>
  repeats(setup.settings) && (kind !== 'loaded' || signatureOf(game.settings) === setup.signature);

/** A loaded game's own settings may promise its layout, as a share code's do. */
export const isForgiving = ({ game, setup }: Round): boolean =>
  setup.settings.forgiving === true && isLeftToChance(game.settings);

/** Its end, when that comes, goes into the records. */
export const willCount = ({ setup, kind, attempt, practice, hasEnded }: Round): boolean =>
  !hasEnded && !practice && kind !== 'loaded' && !(setup.countsOnce && attempt > 1);

/** How the round counts if it ends now: as a loss, unless it is won. Null if it does not count. */
export function resultOf(round: Round, endedAt: Date): Result | null {
  const { game, id, setup, kind, onTime } = round;
  const { status, assisted, elapsedMs, rows, columns } = game.state;
  if (status === 'ready' || !willCount(round)) return null;
  return {
    id,
    setup,
    kind,
    onTime,
    endedAt: endedAt.toISOString(),
    won: status === 'won',
    unfinished: status === 'playing',
    assisted,
    elapsedMs,
    bbbv: game.stats().bbbv,
    snapshot: rows * columns <= MOST_CELLS_KEPT ? game.save() : undefined,
  };
}
