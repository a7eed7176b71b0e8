// The share codes of recent games, by which a player can study them later.
import { Game } from '../../../engine/game.js';
import type { Snapshot } from '../../../engine/types.js';
import { encodeGame } from '../../../formats/encode.js';
import { asSweeperError } from '../../store/sweeper-error.js';
import type { RecentGame } from './types.js';

export const CODES_KEPT = 20;

/** With no storage key, a visit's results are added up anew for each reading. */
const codes = new WeakMap<Snapshot, string>();

/** Undefined for a damaged snapshot, whose game still counts. */
export function codeOf(snapshot: Snapshot): string | undefined {
  try {
    const code = codes.get(snapshot) ?? encodeGame(Game.restore(snapshot));
    codes.set(snapshot, code);
    return code;
  } catch (error) {
    asSweeperError(error);
    return undefined;
  }
}

/** The games that keep their codes: the newest of each list, and of those as many as have room. */
export function keepingCodes(lists: RecentGame[][], room: number): Set<RecentGame> {
  const newestFirst = lists
    .flatMap((recent) => recent.slice(0, CODES_KEPT))
    .sort((a, b) => Date.parse(b.endedAt) - Date.parse(a.endedAt));
  return new Set(
    newestFirst.filter(({ code }) => {
      room -= code?.length ?? 0;
      return room >= 0;
    }),
  );
}
