import type { KeyStorage } from '../../storage/key-storage.js';
import { partName } from '../../storage/names.js';
import { newLog, type Step, type StoredGame } from '../../storage/stored-game.js';
import type { GameStore } from '../../store/game-store.js';

const PAGE_LENGTH = 100;

/** Writes the game as a snapshot and pages of steps, so that a move writes little. */
export class GameLog {
  readonly #storage: KeyStorage;
  readonly #store: GameStore;
  /** Changes that could not be written since the last that was. */
  #missed = 0;

  constructor(storage: KeyStorage, store: GameStore) {
    this.#storage = storage;
    this.#store = store;
  }

  get #stored(): StoredGame {
    return this.#storage.gameOn(this.#store.round.setup.day);
  }

  saveWhole(): void {
    if (this.#replaceStored()) {
      this.#missed = 0;
      return;
    }
    this.#missed++;
    this.#stored.fallBehind();
    this.#storage.entries.reportFailure();
  }

  /** A move or an undo. It takes the place of any other stored game. */
  saveStep(step: Step): void {
    // A snapshot in the head would be written again with every move.
    const hasOwnSnapshot = this.#stored.peek()?.snapshot !== undefined;
    if (!hasOwnSnapshot && this.append([step])) return;
    this.#stored.fallBehind();
    // After a failure the whole game must be written, so that is tried at doubling intervals.
    if (this.#missed === 0 || Number.isInteger(Math.log2(this.#missed))) this.saveWhole();
    else this.#missed++;
  }

  /** The time, a pause, help or the mode. */
  saveState(): void {
    const game = this.#stored;
    if (!this.append([]) && this.#missed > 0 && game.isKnown(game.peek())) this.saveWhole();
  }

  /** Returns false unless the stored game was this one, and now has the steps too. */
  append(more: Step[]): boolean {
    const game = this.#stored;
    const log = game.logOf(this.#store.game);
    if (!log) {
      game.fallBehind();
      return false;
    }
    const steps = [...log.steps, ...more];
    if (steps.length < PAGE_LENGTH) return game.write(this.#store, { ...log, steps });
    const pages = log.pages + 1;
    if (this.#storage.entries.setText(partName(game.name, pages), JSON.stringify(steps))) {
      return game.write(this.#store, { ...log, pages, steps: [] });
    }
    game.fallBehind();
    return false;
  }

  /** Writes all of it or nothing. The old game is freed first, to make room. */
  #replaceStored(): boolean {
    const { entries } = this.#storage;
    const game = this.#stored;
    const first = partName(game.name, 0);
    const fields = entries.read(game.name, (all) => all, game.parts);
    const old = [...game.parts(), game.name].map((name) => ({ name, text: entries.getText(name) }));
    // The head goes first and comes last, so that no tab joins it to the other game's parts.
    if (!entries.setText(game.name, null)) return false;
    for (const { name } of old) entries.setText(name, null);
    const snapshot = JSON.stringify(this.#store.game.save());
    if (entries.setText(first, snapshot) && game.write(this.#store, newLog(), fields)) {
      return true;
    }
    entries.setText(first, null);
    for (const { name, text } of old) entries.setText(name, text);
    return false;
  }
}
