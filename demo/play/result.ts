// How one player did on a challenge.
import type { SpamSweeper, SweeperState } from 'spam-sweeper';
import { isOver } from '../shared/games.js';
import { timeText } from '../shared/words.js';

export interface Result {
  won: boolean;
  elapsedMs: number;
  assisted: boolean;
  attempt: number;
}

/** The visitor's own game, or a challenge. */
export interface Match {
  game: SpamSweeper;
  name: string;
  /** The one that goes into a link. */
  result: () => Result | null;
  /** Notes that a link to this code, with that result, is on offer to the player. */
  onInvite: (code: string) => void;
}

export function resultOf(state: SweeperState | null): Result | null {
  if (!state || !isOver(state)) return null;
  const { status, elapsedMs, assisted, attempt } = state;
  return { won: status === 'won', elapsedMs, assisted, attempt };
}

/** A win is better than a loss, and a faster win than a slower. Of equals, the first stays. */
export function betterOf(first: Result | null, second: Result | null): Result | null {
  if (!first || !second?.won) return first ?? second;
  return first.won && first.elapsedMs <= second.elapsedMs ? first : second;
}

export const outcomeText = ({ won, elapsedMs }: Result): string =>
  `${won ? 'won in' : 'lost after'} ${timeText(elapsedMs)}`;

/** What makes a time worth less. */
export const caveatsOf = ({ assisted, attempt }: Result): (string | false)[] => [
  assisted && 'with help',
  attempt > 1 && `attempt ${attempt}`,
];
