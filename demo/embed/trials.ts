// A trial is some settings and the game that is played on them. One with a game under way is kept
// when the settings move on, so that the visitor can go back to it.
import { forgetGame, hasStoredGame, newStorageKey, stored } from '../shared/storage.js';
import { valuesFrom, type Values } from './fields.js';

export interface Trial {
  values: Values;
  storageKey: string;
}

const PREFIX = 'embed-game:';

const storedShown = stored('embed-choices');
const storedKept = stored('embed-kept');

function trialFrom(value: unknown): Trial {
  const values = valuesFrom(value);
  const { storageKey } = Object(value) as { storageKey?: unknown };
  const isOurs = typeof storageKey === 'string' && storageKey.startsWith(PREFIX);
  // Where an entry has no `storageKey`, its game is named after the key in the form.
  return { values, storageKey: isOurs ? storageKey : PREFIX + (values['storage-key'] ?? '') };
}

const flat = (trial: Trial | null): unknown =>
  trial && { ...trial.values, storageKey: trial.storageKey };

export class Trials {
  #shown = trialFrom(storedShown.read());
  #kept = storedKept.read() ? trialFrom(storedKept.read()) : null;

  get shown(): Trial {
    return this.#shown;
  }

  get hasKept(): boolean {
    return this.#kept !== null && hasStoredGame(this.#kept.storageKey);
  }

  /** The same game, with other settings around it. */
  adjust(values: Values): void {
    this.#shown = { ...this.#shown, values };
    this.#save();
  }

  begin(values: Values, leaving: { isUnderWay: boolean }): void {
    this.#switchTo({ values, storageKey: newStorageKey(PREFIX) }, leaving);
  }

  goBack(leaving: { isUnderWay: boolean }): void {
    const kept = this.#kept;
    this.#kept = null;
    if (kept) this.#switchTo(kept, leaving);
  }

  #switchTo(next: Trial, { isUnderWay }: { isUnderWay: boolean }): void {
    const dropped = isUnderWay ? this.#kept : this.#shown;
    if (dropped) forgetGame(dropped.storageKey);
    if (isUnderWay) this.#kept = this.#shown;
    this.#shown = next;
    this.#save();
  }

  #save(): void {
    storedShown.write(flat(this.#shown));
    storedKept.write(flat(this.#kept));
  }
}
