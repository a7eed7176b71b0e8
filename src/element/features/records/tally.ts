// Adds up results by kind of board.
import type { Result, StoredRecords, Tally } from '../../storage/entries.js';

const RECENT_KEPT = 50;
const DAY_MS = 86_400_000;
const DATE_AT_END = /\d{4}-\d\d-\d\d$/;

/** All days of a daily puzzle are one kind of board. */
export const kindOf = ({ signature, daily }: Pick<Result, 'signature' | 'daily'>): string =>
  daily ? `daily ${signature.replace(DATE_AT_END, '')}` : signature;

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Sets an entry and makes it the latest. */
export function putLast<Value>(table: Record<string, Value>, key: string, value: Value): void {
  delete table[key];
  table[key] = value;
}

/** Makes the kind's tally if there is none, or none that is whole. */
export function tallyFor(records: StoredRecords, kind: string): Tally {
  const found = (records.kinds ??= {})[kind];
  const tally = Array.isArray(found?.recent)
    ? found
    : { played: 0, won: 0, streak: 0, bestStreak: 0, recent: [] };
  putLast(records.kinds, kind, tally);
  return tally;
}

/** A time counts only on a random board, with no help. A win by the first click takes no time. */
const canSetBest = ({ won, assisted, elapsedMs, signature }: Result): boolean =>
  won && !assisted && elapsedMs > 0 && !/ (seed|board) /.test(signature);

/** Returns whether the result is a new best time. A game that has been counted is passed over. */
export function count(records: StoredRecords, result: Result): boolean {
  const { id, signature, daily, ...game } = result;
  if ((records.ended ??= []).includes(id)) return false;
  records.ended.push(id);
  const tally = tallyFor(records, kindOf(result));
  const day = daily ? DATE_AT_END.exec(signature)?.[0] : undefined;
  const gap = day && tally.day ? daysBetween(tally.day, day) : 1;
  // An older day's puzzle that ends late leaves the streak alone.
  if (gap > 0) {
    tally.streak = game.won ? (gap === 1 ? tally.streak : 0) + 1 : 0;
    tally.day = day;
  }
  tally.played++;
  tally.won += +game.won;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  tally.recent = [game, ...tally.recent].slice(0, RECENT_KEPT);
  if (tally.left?.id === id) delete tally.left;
  const isBest = canSetBest(result) && game.elapsedMs < (records.best[signature] || Infinity);
  if (isBest) putLast(records.best, signature, game.elapsedMs);
  return isBest;
}
