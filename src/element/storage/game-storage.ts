import type { SweeperError } from '../../engine/error.js';
import type { GameServices } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';
import { dayOf } from '../daily/schedule.js';
import { hasMenu, type PageSettings } from '../store/page-settings.js';
import type { SavedRound } from '../store/round.js';
import type { SavedData } from '../store/saved-data.js';
import { NO_CHOICES, type Choices, type PageOptions, type Setup } from '../store/setup.js';
import { isBoolean, isCount, isText, optional, parserOf } from './checks.js';
import { Entries } from './entries.js';
import { parseHead, replayLog } from './game-log.js';
import { DAY_GAME, MENU, OLD_GAME, ONLY_GAME } from './names.js';
import { findOldEntries } from './old-names.js';
import { StoredGame } from './stored-game.js';
import { StoredRecords } from './stored-records.js';
import { isOnBoard, roundFrom } from './stored-round.js';

/** A setting that was never chosen is left out. */
export interface StoredMenu extends Partial<Omit<Choices, 'board'>> {
  /** The signature of the page's own board. The choice lapses when that changes. */
  page?: string;
  choice?: PageOptions | null;
}

const parseMenu = parserOf<StoredMenu>({
  page: optional(isText),
  choice: optional(isRecord),
  cellSize: optional(isCount),
  hidesClock: optional(isBoolean),
  longPressMs: optional(isCount),
  numbersFlag: optional(isBoolean),
  vibrates: optional(isBoolean),
});

/** One element's storage. It is in the first load, so that `state` never waits for the network. */
export class GameStorage implements SavedData {
  /** These three are of the present key. */
  entries: Entries;
  records: StoredRecords;
  readonly games = new Map<string, StoredGame>();
  readonly #area: () => Storage;
  readonly #report: (error: SweeperError) => void;

  constructor(report: (error: SweeperError) => void, area: () => Storage = () => localStorage) {
    this.#area = area;
    this.#report = report;
    this.entries = new Entries(null, area, report);
    this.records = new StoredRecords(this.entries);
  }

  useKey(key: string | null): void {
    // What the visit has recorded with no key is kept under the one that comes.
    const unwritten = this.entries.key === null ? this.records.unwritten : undefined;
    this.entries = new Entries(key, this.#area, this.#report);
    this.records = new StoredRecords(this.entries, unwritten);
    this.games.clear();
    findOldEntries(this.entries);
  }

  gameIn(slot: string): StoredGame {
    const game = this.games.get(slot) ?? new StoredGame(slot, this.entries);
    this.games.set(slot, game);
    return game;
  }

  /** With no key, a puzzle that counts once is kept for the visit. */
  keeps({ countsOnce }: Setup): boolean {
    return this.entries.key !== null || countsOnce === true;
  }

  attemptsAt(setup: Setup): number {
    return this.records.attemptsAt(setup);
  }

  bestMsAt(setup: Setup): number | null {
    return this.records.bestMsAt(setup);
  }

  choices(page: PageSettings): Choices | null {
    if (!hasMenu(page)) return null;
    return this.entries.read(MENU, (fields) => {
      const { page: signature, choice = null, ...settings } = parseMenu(fields);
      const board = signature === page.board.slot ? choice : null;
      // Throws for a damaged choice.
      page.schedule.next(page, board);
      return { ...NO_CHOICES, ...settings, board };
    });
  }

  round(page: PageSettings, setup: Setup, services: GameServices): SavedRound | null {
    const stored = this.gameIn(setup.slot);
    const { head, unsaved } = stored;
    if (unsaved && stored.isKnown(head)) {
      const own = setup.countsOnce ? setup : unsaved.round.setup;
      return { ...unsaved, round: { ...unsaved.round, setup: own } };
    }
    const open = (name: string): SavedRound | null =>
      this.entries.read(name, (fields) => {
        const found = parseHead(fields);
        // The game comes back, whatever another tab's menu has chosen since.
        const hasOwnChoice = !setup.countsOnce && hasMenu(page) && found.page === setup.slot;
        const own = hasOwnChoice ? page.schedule.next(page, found.choice ?? null) : setup;
        if (!isOnBoard(found, own)) return null;
        return roundFrom(found, replayLog(this.entries, name, found, services), own, this);
      });
    const saved = open(stored.name);
    stored.know(head, saved?.round);
    if (head) return saved;
    // A game in a format without slots is written to its slot as one that was never saved.
    stored.unsaved = open(`${DAY_GAME}${dayOf(setup) ?? ''}`) ?? open(OLD_GAME) ?? open(ONLY_GAME);
    return stored.unsaved;
  }
}
