// The one rule for when a stored game goes.
import { addDays, dayAt, HOUR_MS } from '../../daily/days.js';
import { setupOn } from '../../daily/schedule.js';
import { isFirstAttemptOpen } from '../../shared/daily/kept-days.js';
import { noteLeft } from '../../shared/records/left-games.js';
import { remove } from '../../shared/stored/rename.js';
import { storedHeads } from '../../shared/stored/stored-heads.js';
import type { Entries } from '../../storage/entries.js';
import { partsOf, replayLog, type Head } from '../../storage/game-log.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { gameName } from '../../storage/names.js';
import { storedResultOf, type StoredResult } from '../../storage/stored-records.js';
import { roundFrom } from '../../storage/stored-round.js';
import type { GameStore } from '../../store/game-store.js';
import { resultOf } from '../../store/round.js';
import type { Session } from '../../store/session.js';
import { previousName } from './previous-game.js';

/** For all the games under a key. */
const MOST_CHARACTERS = 1_000_000;
const FINISHED_KEPT = 20;
/** Bounds the depth of the calls that make room for one write. */
const MOST_DROPPED_AT_ONCE = 500;
/** Of the last time zone to end a day. */
const LATEST_OFFSET_MS = -12 * HOUR_MS;

interface KeptGame {
  head: Head;
  /** Of its entries, the head's first. */
  names: string[];
  size: number;
  isUnfinished: boolean;
  /** It is on the board or, somewhere on Earth, today's puzzle or yesterday's. */
  mustStay: boolean;
}

/** In the order in which they go: those that are finished first, and the one played longest ago. */
function keptGames(entries: Entries, { round }: Session): KeptGame[] {
  const yesterday = addDays(dayAt(Date.now() + LATEST_OFFSET_MS), -1);
  const shown = gameName(round.setup.slot);
  return [...storedHeads(entries)]
    .map(([name, head]): KeptGame => {
      const previous = [previousName(name)].filter((each) => entries.getText(each) !== null);
      const names = [name, ...partsOf(entries, name), ...previous];
      const size = names.reduce((sum, each) => sum + (entries.getText(each)?.length ?? 0), 0);
      const wasBegun = head.movedAt !== null || head.loaded || previous.length > 0;
      const isUnfinished = wasBegun && !(head.isOver ?? head.hasEnded);
      const mustStay = name === shown || (head.day ?? '') >= yesterday;
      return { head, names, size, isUnfinished, mustStay };
    })
    .sort(
      (a, b) =>
        Number(a.isUnfinished) - Number(b.isUnfinished) ||
        (a.head.movedAt ?? 0) - (b.head.movedAt ?? 0),
    );
}

export class GameLimit {
  readonly #store: GameStore;
  readonly #storage: GameStorage;

  constructor(store: GameStore, storage: GameStorage) {
    this.#store = store;
    this.#storage = storage;
  }

  apply(): void {
    const games = keptGames(this.#storage.entries, this.#store.session);
    let size = games.reduce((sum, game) => sum + game.size, 0);
    let finished = games.filter(({ isUnfinished }) => !isUnfinished).length;
    for (const game of games.filter(({ mustStay }) => !mustStay)) {
      const isOneTooMany = !game.isUnfinished && finished > FINISHED_KEPT;
      if ((!isOneTooMany && size <= MOST_CHARACTERS) || !this.#drop(game)) continue;
      size -= game.size;
      if (!game.isUnfinished) finished--;
    }
  }

  /** For storage that is full. Where no number of games would make room, none goes. */
  readonly makeRoom = (write: () => boolean): boolean => {
    const games = keptGames(this.#storage.entries, this.#store.session).filter(
      ({ mustStay }) => !mustStay,
    );
    const worksWithout = ([game, ...rest]: KeptGame[]): boolean =>
      this.#drop(game, () => write() || (rest.length > 0 && worksWithout(rest)));
    return games.length > 0 && worksWithout(games.slice(0, MOST_DROPPED_AT_ONCE));
  };

  /** It is put back if `then` fails. */
  #drop(game: KeptGame, then?: () => boolean): boolean {
    const { entries } = this.#storage;
    const loss = this.#lossOfDay(game);
    const isDropped = remove(entries, game.names, then);
    if (isDropped && loss) noteLeft(entries, [loss]);
    return isDropped;
  }

  /** A day's first attempt that goes is lost once the day is begun again. */
  #lossOfDay({ head, names: [name] }: KeptGame): StoredResult | null {
    const { day, movedAt } = head;
    if (!day || !isFirstAttemptOpen(head)) return null;
    const { session, services } = this.#store;
    try {
      const game = replayLog(this.#storage.entries, name, head, services);
      const setup = setupOn({ ...session.page, boardOptions: game.settings }, day);
      const { round } = roundFrom(head, game, setup, this.#storage);
      const result = resultOf(round, new Date(movedAt ?? Date.now()));
      return result && storedResultOf({ ...result, snapshot: undefined }, session.page);
    } catch {
      // A damaged game has no result.
      return null;
    }
  }
}
