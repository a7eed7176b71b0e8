// What a game is, and how it counts. Later settings have no say in either.
import type { Game } from '../../engine/game.js';
import { randomSeed } from '../../engine/random.js';
import type { Snapshot } from '../../engine/types.js';
import { addDays } from './daily-settings.js';
import { puzzleName, repeats, signatureOf, tallyName, type Setup } from './setup.js';
import type { Mode } from './types.js';

const MOST_CELLS_KEPT = 50 * 50;

/** A `loaded` game came from `restore()` or `load()`, so its layout may be known. */
export type RoundKind = 'random' | 'repeatable' | 'daily' | 'loaded';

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
  /** It has ended once, whatever was undone since. */
  readonly hasEnded: boolean;
  /** It is a daily puzzle whose clock started before its day was over. */
  readonly onItsDay: boolean;
  /** The time of its last move, as `Date.now()` gave it. */
  readonly movedAt: number | null;
}

/** A round that is not on the board, and how it was being played. */
export interface SavedRound {
  readonly round: Round;
  readonly paused: boolean;
  /** Null leaves the mode as it is. */
  readonly mode: Mode | null;
}

export interface Result {
  readonly id: string;
  readonly tally: string;
  readonly puzzle: string;
  readonly kind: Exclude<RoundKind, 'loaded'>;
  readonly day: string | null;
  readonly onItsDay: boolean;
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

export function kindOf({ settings, day }: Setup): Result['kind'] {
  if (day !== null) return 'daily';
  return repeats(settings) ? 'repeatable' : 'random';
}

export const newRound = (game: Game, setup: Setup, kind: RoundKind = kindOf(setup)): Round => ({
  game,
  id: randomSeed(),
  setup,
  kind,
  attempt: 1,
  practice: false,
  hasEnded: false,
  onItsDay: false,
  movedAt: null,
});

/** Whether the game is on the element's own seed or fixed board. */
export const isAttempt = ({ game, setup, kind }: Round): boolean =>
  repeats(setup.settings) && (kind !== 'loaded' || signatureOf(game.settings) === setup.signature);

/** A daily puzzle that was begun on its day has until the end of the next. */
export const addsToStreak = ({ onItsDay, setup }: Round, today: string): boolean =>
  onItsDay && setup.day !== null && setup.day >= addDays(today, -1);

/** Its end, when that comes, goes into the records. */
export const willCount = ({ kind, attempt, practice, hasEnded }: Round): boolean =>
  !hasEnded && !practice && kind !== 'loaded' && !(kind === 'daily' && attempt > 1);

/** How the round counts if it ends now: as a loss, unless it is won. Null if it does not count. */
export function resultOf(round: Round, endedAt: Date): Result | null {
  const { game, id, setup, kind, onItsDay } = round;
  const { status, assisted, elapsedMs, rows, columns } = game.state;
  if (status === 'ready' || kind === 'loaded' || !willCount(round)) return null;
  return {
    id,
    tally: tallyName(setup),
    puzzle: puzzleName(setup),
    kind,
    day: setup.day,
    onItsDay,
    endedAt: endedAt.toISOString(),
    won: status === 'won',
    unfinished: status === 'playing',
    assisted,
    elapsedMs,
    bbbv: game.stats().bbbv,
    snapshot: rows * columns <= MOST_CELLS_KEPT ? game.save() : undefined,
  };
}

/** A time counts only on a random board, with no help. A win by the first click takes no time. */
export const canSetBest = ({ kind, won, assisted, elapsedMs }: Result): boolean =>
  kind === 'random' && won && !assisted && elapsedMs > 0;

/** Names the result among those that were counted. */
export const countedAs = ({ id, unfinished }: Pick<Result, 'id' | 'unfinished'>): string =>
  unfinished ? `${id} left` : id;

export const isCounted = (result: Result, counted: Pick<ReadonlySet<string>, 'has'>): boolean =>
  counted.has(result.id) || counted.has(countedAs(result));
