import { isOver } from '../../../engine/status.js';
import { present } from '../../../engine/values.js';
import { updateTallies } from '../../shared/records/stored-tallies.js';
import type { GameStorage, StoredMenu } from '../../storage/game-storage.js';
import type { KeyStorage } from '../../storage/key-storage.js';
import { MENU } from '../../storage/names.js';
import { changesState, claimsStorage, type Step } from '../../storage/stored-game.js';
import type { Change } from '../../store/commands.js';
import type { GameStore } from '../../store/game-store.js';
import { hasMenu } from '../../store/page-settings.js';
import { resultOf } from '../../store/round.js';
import { NO_CHOICES, type Choices } from '../../store/setup.js';
import { dropOldestDays, moveOldDay } from './day-games.js';
import { GameLog } from './game-log.js';
import { keepsOtherGame, readPrevious } from './previous-game.js';

/** Writes the game, the menu's choices and the tallies under one key. */
class Autosave {
  readonly storage: KeyStorage;
  readonly #store: GameStore;
  readonly #log: GameLog;
  readonly #visitDays: GameStorage['visitDays'];
  /** As this page last knew them. Another tab's stay until the player chooses here. */
  #choices: Choices;

  constructor(storage: KeyStorage, store: GameStore, all: GameStorage) {
    this.storage = storage;
    this.#store = store;
    this.#log = new GameLog(storage, store);
    this.#visitDays = all.visitDays;
    this.#choices = all.readChoices(store.page) ?? NO_CHOICES;
  }

  /** Catches up with what happened before this key was set, or before this code had loaded. */
  begin(): void {
    updateTallies(this.storage);
    if (moveOldDay(this.storage, this.#store.page)) this.#store.dispatchLater({ type: 'refresh' });
    this.#noteLeft();
    if (!this.#store.previous) this.#offerPrevious();
  }

  onChange(change: Change): void {
    const { type } = change;
    this.#saveMenu();
    this.#saveGame(change);
    if (type === 'replace' && change.by === 'storage') this.#offerPrevious();
    if (type === 'replace') this.#noteLeft();
    if (type === 'leave') this.#noteUnfinished();
    if ((type === 'assist' || type === 'move') && this.#store.round.practice) {
      this.storage.records.dropLeft(this.#store.round.id);
    }
    if (type === 'move' && (change.startedClock || isOver(this.#store.game.state.status))) {
      updateTallies(this.storage);
    }
  }

  #saveGame(change: Change): void {
    const log = this.#log;
    if (claimsStorage(change, this.#store)) {
      if (change.type === 'undo') log.saveStep('undo');
      // Replaying a no-guess deal would need the solver, so its layout is stored.
      else if (change.type === 'move' && !change.dealt) log.saveStep(this.#lastStep());
      else log.saveWhole();
      this.#noteDay();
    } else if (change.type === 'click') {
      log.append([this.#lastStep()]);
    } else if (changesState(change)) {
      log.saveState();
    }
  }

  #noteDay(): void {
    const { day } = this.#store.round.setup;
    if (day === null) return;
    const dropped = dropOldestDays(this.storage, day, this.#store.today);
    for (const each of dropped) this.#visitDays.delete(each);
  }

  #lastStep(): Step {
    const { action, row, column, timeMs } = present(this.#store.game.lastMove);
    return [action, row, column, timeMs];
  }

  #offerPrevious(): void {
    const { game, setup } = this.#store.round;
    const isStored = this.storage.gameOn(setup.day).logOf(game) !== null;
    const previous = readPrevious(this.storage, this.#store);
    if (previous && isStored) this.#store.dispatchLater({ type: 'offer', previous });
  }

  #noteLeft(): void {
    for (const result of this.#store.left) this.storage.records.noteLeft(result);
  }

  /** The page may not come back. */
  #noteUnfinished(): void {
    const { round } = this.#store;
    if (round.game.state.status !== 'playing') return;
    const result = resultOf(round, new Date());
    if (result) this.storage.records.noteLeft(result);
    // Where another tab has chosen a board and made no move on it, this game moved last.
    const head = this.storage.gameOn(round.setup.day).peek();
    const isUnplayed = head?.page === null && !head.loaded;
    const isOtherBoard = head?.signature !== round.setup.signature;
    if (isUnplayed && isOtherBoard && !keepsOtherGame(this.storage, round)) this.#log.saveWhole();
  }

  /** Only what has changed, so that what was chosen in another tab stays. */
  #saveMenu(): void {
    const { page, choices } = this.#store;
    const known = this.#choices;
    if (choices === known) return;
    this.#choices = choices;
    const { board: choice, ...settings } = choices;
    const changed = Object.entries(settings).filter(
      ([name, value]) => value !== known[name as keyof Choices],
    );
    const menu: StoredMenu = Object.fromEntries(changed);
    if (JSON.stringify(choice) !== JSON.stringify(known.board)) {
      menu.page = choice ? page.board.signature : '';
      menu.choice = choice;
    }
    if (Object.keys(menu).length > 0 && hasMenu(page)) this.storage.entries.write(MENU, menu);
  }
}

/** Takes over the writing, under whatever key the element has at the time. */
export function startAutosave(store: GameStore, storage: GameStorage): void {
  let autosave: Autosave | null = null;
  storage.writeWith((keyed, change) => {
    if (autosave?.storage !== keyed) {
      autosave = new Autosave(keyed, store, storage);
      autosave.begin();
    }
    autosave.onChange(change);
  });
  store.dispatch({ type: 'refresh' });
}
