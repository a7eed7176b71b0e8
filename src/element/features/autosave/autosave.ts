import { isOver } from '../../../engine/status.js';
import { noteLeft, takeLeft } from '../../shared/records/left-games.js';
import { heldBy, updateTallies } from '../../shared/records/stored-tallies.js';
import { setAside } from '../../shared/stored/set-aside.js';
import type { Entries } from '../../storage/entries.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { puzzleName } from '../../storage/names.js';
import { claimsSlot, roundToStore } from '../../storage/recorder.js';
import { storedResultOf, type StoredResult } from '../../storage/stored-records.js';
import type { Change } from '../../store/commands.js';
import type { GameStore } from '../../store/game-store.js';
import type { Round } from '../../store/round.js';
import type { Session } from '../../store/session.js';
import { NO_CHOICES } from '../../store/setup.js';
import { dropOldAttempts } from './attempt-limit.js';
import { catchingUp } from './catch-up.js';
import { GameLimit } from './game-limit.js';
import { dropLapsedChoice, saveChoices } from './menu-choices.js';
import { migrate } from './migration.js';
import { readPrevious, savePrevious } from './previous-game.js';

/** Looks after what is stored under one key. */
class KeyUpkeep {
  readonly entries: Entries;
  readonly #store: GameStore;
  readonly #storage: GameStorage;
  readonly #limit: GameLimit;
  /** As this page last knew them. */
  #choices = NO_CHOICES;

  constructor(store: GameStore, storage: GameStorage) {
    this.entries = storage.entries;
    this.#store = store;
    this.#storage = storage;
    this.#limit = new GameLimit(store, storage);
  }

  /** Catches up with what happened before this key was set, or before this code had loaded. */
  begin(session: Session): void {
    const { entries } = this;
    const { page, round, previous, hasMoved } = session;
    const onUnreadable = (name: string): void => {
      const error = entries.unreadable.get(name);
      setAside(entries, name, error instanceof Error ? error.message : '');
    };
    entries.upkeep = { onUnreadable, makeRoom: this.#limit.makeRoom };
    [...entries.unreadable.keys()].forEach(onUnreadable);
    this.#choices = this.#storage.choices(page) ?? NO_CHOICES;
    const stored = this.#storage.gameIn(round.setup.slot);
    if (stored.unsaved?.round.id === round.id) stored.save(roundToStore(session));
    migrate(entries, session);
    if (hasMoved || (previous && !round.setup.countsOnce)) savePrevious(this.#storage, session);
    this.#addUp();
    this.#followRound(session);
    if (hasMoved && round.game.state.status !== 'ready') this.#countLeft(round);
    this.#store.dispatchLater({ type: 'refresh' });
  }

  onChange(change: Change, session: Session): void {
    const { round, game, choices } = session;
    saveChoices(this.entries, session, this.#choices);
    this.#choices = choices;
    if (claimsSlot(change, session)) savePrevious(this.#storage, session);
    if (change.type === 'replace') this.#followRound(session);
    if (change.type === 'replace') dropLapsedChoice(this.entries, change.from, session);
    if (change.type === 'result') takeLeft(this.entries, ({ id }) => id === change.result.id);
    const starts = change.type === 'move' && change.startedClock;
    if (starts) this.#countLeft(round);
    const ends = change.type === 'move' && isOver(game.state.status);
    const isHeld = heldBy(this.#storage) !== undefined;
    if (starts || ends || (isHeld && change.type === 'leave')) this.#addUp();
  }

  #addUp(): void {
    updateTallies(this.#storage);
    dropOldAttempts(this.#storage);
    this.#limit.apply();
  }

  #followRound({ page, round, left, previous }: Session): void {
    takeLeft(this.entries, ({ id }) => id === round.id);
    noteLeft(
      this.entries,
      left.map((result) => storedResultOf(result, page)),
    );
    const stored = previous ? null : readPrevious(this.#storage, this.#store);
    if (stored) this.#store.dispatchLater({ type: 'offer', previous: stored });
  }

  /** Counts the games that earlier pages left on this board, in whose place the round has started. */
  #countLeft({ setup, id }: Round): void {
    const { records } = this.#storage;
    const isReplaced = (result: StoredResult): boolean =>
      result.puzzle === puzzleName(setup) && result.id !== id;
    for (const result of takeLeft(this.entries, isReplaced)) records.addResult(result);
    records.flush();
  }
}

/** Follows the store under whatever key the element has at the time. */
export function startAutosave(store: GameStore, storage: GameStorage): void {
  let upkeep: KeyUpkeep | null = null;
  store.use(catchingUp(store, storage));
  store.subscribe((change, session) => {
    // The round that leaves may be another key's.
    const isNewKey = upkeep?.entries !== storage.entries;
    if (session.error || storage.entries.key === null || (isNewKey && change.type === 'leave'))
      return;
    if (!upkeep || isNewKey) {
      upkeep = new KeyUpkeep(store, storage);
      upkeep.begin(session);
    }
    upkeep.onChange(change, session);
  });
  store.dispatch({ type: 'refresh' });
}
