// The days of a daily puzzle that have a game to go back to.
import { addDays, isDay } from '../../daily/days.js';
import { setupOn, todayOn } from '../../daily/schedule.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { describeRound, type StoredRound } from '../../storage/stored-round.js';
import type { PageBoard } from '../../store/schedule.js';
import { storedHeads } from '../stored/stored-heads.js';

/** The seed in a signature, if it is spelt as a day. */
export function dayAtEndOf(signature: string): string | null {
  const seed = signature.split(' seed ').at(1);
  return seed !== undefined && isDay(seed) ? seed : null;
}

/** The name that the days of a puzzle with this name are added up under. Undefined for no daily. */
export const dailyTallyOf = (puzzle: string): string | undefined =>
  /^daily \S+ \S+ \S+/.exec(puzzle)?.[0];

export type KeptDay = StoredRound & { day: string };

/** Of every daily puzzle under the key or, with none, in this visit. */
export function keptDays({ entries, games }: GameStorage): KeptDay[] {
  const rounds = new Map<string, StoredRound>(storedHeads(entries));
  for (const { name, unsaved } of games.values()) {
    if (unsaved) rounds.set(name, describeRound(unsaved));
  }
  return [...rounds.values()].filter((round): round is KeptDay => Boolean(round.day));
}

/** Its end will be its day's result. */
export const isFirstAttemptOpen = ({ attempt, hasEnded, practice, loaded }: StoredRound): boolean =>
  attempt === 1 && !hasEnded && !practice && !loaded;

export const isOnPage = (page: PageBoard, { day, signature }: KeptDay): boolean =>
  signature === setupOn(page, day).signature;

/** Yesterday's games under this tally's name that can still be won for the streak. */
export function openYesterday(page: PageBoard, storage: GameStorage, tally: string): KeptDay[] {
  const yesterday = addDays(todayOn(page), -1);
  return keptDays(storage).filter(
    (round) =>
      round.day === yesterday &&
      round.onItsDay &&
      isFirstAttemptOpen(round) &&
      dailyTallyOf(`daily ${round.signature}`) === tally,
  );
}
