// Keeps a game for each of the days of a daily puzzle that were played last.
import { dayAtEndOf, storedDays } from '../../shared/daily/stored-days.js';
import { isText, listOf, parserOf } from '../../storage/entries.js';
import type { KeyStorage } from '../../storage/key-storage.js';
import { ATTEMPTS, DAYS, GAME, gameName } from '../../storage/names.js';
import { parseAttempts } from '../../storage/stored-records.js';
import type { PageSettings } from '../../store/page-settings.js';
import { puzzleName, setupOf } from '../../store/setup.js';

const DAYS_KEPT = 7;

const parseDays = parserOf<{ played: string[] }>({ played: listOf(isText) });

/** A first attempt that goes unfinished is forgotten, so that the day can still get a result. */
function dropDay(storage: KeyStorage, day: string): void {
  const { entries } = storage;
  const game = storage.gameOn(day);
  const head = game.peek();
  // Reading first protects a newer release's entry.
  if (!entries.read(game.name, () => true, game.parts)) return;
  for (const name of [game.name, ...game.parts()]) entries.setText(name, null);
  if (head?.attempt !== 1 || head.hasEnded) return;
  const puzzle = puzzleName({ signature: head.signature, day });
  const stored = entries.read(ATTEMPTS, parseAttempts);
  if (!stored) return;
  const counts = Object.entries(stored.attempts).filter(([name]) => name !== puzzle);
  const left = stored.left.filter((result) => result.puzzle !== puzzle);
  entries.write(ATTEMPTS, { attempts: Object.fromEntries(counts), left });
}

/** For a move on this day's puzzle. Returns the days whose games it has removed. */
export function dropOldestDays(storage: KeyStorage, day: string, today: string): string[] {
  // Not the time of the last move, since a device's clock may be wrong.
  const known = storage.entries.read(DAYS, parseDays)?.played ?? [];
  if (known.at(-1) === day) return [];
  const others = [...new Set([...known, ...storedDays(storage)])].filter((each) => each !== day);
  const played = [...others, day];
  // An evening of past puzzles must not cost the games that wait to be finished.
  const unfinished = played.filter((each) => !storage.gameOn(each).peek()?.hasEnded);
  const kept = new Set([...played.slice(-DAYS_KEPT), ...unfinished.slice(-DAYS_KEPT), today]);
  const dropped = played.filter((each) => !kept.has(each));
  for (const each of dropped) dropDay(storage, each);
  storage.entries.write(DAYS, { played: played.filter((each) => kept.has(each)) });
  return dropped;
}

/** Old storage has a daily puzzle in the entry of any other game. Returns whether one was moved. */
export function moveOldDay(storage: KeyStorage, page: PageSettings): boolean {
  const { entries } = storage;
  const old = storage.gameOn(null);
  const head = page.board.day === null ? null : old.peek();
  const day = head && head.day === undefined ? dayAtEndOf(head.signature) : null;
  if (!day || head?.signature !== setupOf(page.boardOptions, null, day).signature) return false;
  // The head comes last, so that no tab finds it without its parts.
  const names = [...old.parts(), GAME];
  const copy = (name: string): boolean =>
    entries.setText(name.replace(GAME, gameName(day)), entries.getText(name));
  const hasMovedOn = entries.getText(gameName(day)) !== null;
  if (!hasMovedOn && !names.every(copy)) return false;
  for (const name of names) entries.setText(name, null);
  return true;
}
