// The stored form of a game: a snapshot (part 0), full pages of later moves (parts 1 on), and a
// short head. A move rewrites only the head, whatever the size of the board.
import { Game } from '../../engine/game.js';
import { isOver } from '../../engine/status.js';
import type { Action, GameServices, Snapshot } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';
import type { SavedRound } from '../store/round.js';
import { isBoolean, isCount, isText, optional, parserOf } from './checks.js';
import type { Entries } from './entries.js';
import { partName } from './names.js';
import { describeRound, ROUND_CHECKS, type StoredRound } from './stored-round.js';

export type LoggedMove = [action: Action, row: number, column: number, timeMs: number] | 'undo';

/** Where a stored game's moves are. */
export interface Log {
  /** Another each time that the game is written whole. */
  id: string;
  /** How many full pages of moves lie between the snapshot and `steps`. */
  pages: number;
  /** The latest moves. */
  steps: LoggedMove[];
}

export interface Head extends StoredRound, Log {
  /** Its slot. The format without slots has the page's signature, once the game has had a move. */
  page?: string | null;
  /** The format without slots may have it here, in place of part 0. */
  snapshot?: Snapshot;
  /** The format without slots does not say. */
  isOver?: boolean;
  elapsedMs: number;
  paused: boolean;
  assisted: boolean;
}

export const parseHead = parserOf<Head>({
  ...ROUND_CHECKS,
  id: isText,
  pages: isCount,
  steps: Array.isArray,
  snapshot: optional(isRecord),
  page: optional(isText),
  isOver: optional(isBoolean),
  elapsedMs: isCount,
  paused: isBoolean,
  assisted: isBoolean,
});

export function headOf(saved: SavedRound, { id, pages, steps }: Log): Head {
  const { round, paused } = saved;
  const { status, elapsedMs, assisted } = round.game.state;
  const play = { isOver: isOver(status), elapsedMs, paused, assisted };
  return { id, ...describeRound(saved), page: round.setup.slot, pages, steps, ...play };
}

/** The entries beside the head of this name. */
export function partsOf(entries: Entries, name: string): string[] {
  const parts: string[] = [];
  while (entries.getText(partName(name, parts.length)) !== null) {
    parts.push(partName(name, parts.length));
  }
  return parts;
}

/** Throws if a part is damaged. */
export function replayLog(
  entries: Entries,
  name: string,
  head: Head,
  services: GameServices,
): Game {
  const part = (n: number): unknown => JSON.parse(entries.getText(partName(name, n)) ?? '');
  const game = Game.restore(head.snapshot ?? (part(0) as Snapshot), services);
  game.resume();
  const play = (move: LoggedMove): void => {
    if (move === 'undo') game.undo();
    else game.play({ action: move[0], row: move[1], column: move[2], timeMs: move[3] });
  };
  for (let n = 1; n <= head.pages; n++) (part(n) as LoggedMove[]).forEach(play);
  head.steps.forEach(play);
  const { elapsedMs, paused, assisted } = head;
  const snapshot = { ...game.save(), elapsedMs, paused, assisted };
  return Game.restore(snapshot, services);
}
