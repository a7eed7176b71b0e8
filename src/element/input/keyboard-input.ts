import type { GameStore } from '../store/game-store.js';
import type { BoardWindow } from '../view/board-window.js';
import { commandFor, type ControlKey, type InfoKey, type KeyCommand } from './keys.js';

/** Carries out the keys that are not moves. One that has to load its code returns a promise. */
export type OnCommand = (command: ControlKey | InfoKey) => Promise<unknown> | void;

/** The keys on the board. */
export class KeyboardInput {
  readonly #store: GameStore;
  readonly #window: BoardWindow;
  readonly #act: (intent: 'primary' | 'flag') => void;
  readonly #onCommand: OnCommand;
  /** Later keys wait for this, or J and Enter would play the cell from before the jump. */
  #earlier?: Promise<unknown>;

  constructor(
    store: GameStore,
    window: BoardWindow,
    act: (intent: 'primary' | 'flag') => void,
    onCommand: OnCommand,
  ) {
    this.#store = store;
    this.#window = window;
    this.#act = act;
    this.#onCommand = onCommand;
  }

  handle(event: KeyboardEvent): void {
    const command = commandFor(event, () => this.#window.rowsPerPage);
    if (!command || !this.#isOn(command)) return;
    // Slide decks and carousels take no notice of preventDefault(), and some act on keyup.
    event.stopPropagation();
    if (event.type === 'keyup') return;
    event.preventDefault();
    if (event.repeat && typeof command === 'string') return;
    const done = this.#earlier ? this.#earlier.then(() => this.#run(command)) : this.#run(command);
    if (!done) return;
    const waiting = (this.#earlier = done.finally(() => {
      if (this.#earlier === waiting) this.#earlier = undefined;
    }));
  }

  #isOn(command: KeyCommand): boolean {
    const { config, history } = this.#store;
    if (config.readOnly && ['primary', 'flag', 'mode', 'help'].includes(command as string))
      return false;
    if (command === 'undo' && history.previous) return true;
    return (
      !['hint', 'pause', 'undo', 'new'].includes(command as string) ||
      config.controls.includes(command as string)
    );
  }

  #run(command: KeyCommand): Promise<unknown> | void {
    const window = this.#window;
    if (!window.board) return;
    if (typeof command === 'object') window.walkTo(window.stepFrom(window.cursorInSight, command));
    else if (command === 'primary' || command === 'flag') this.#act(command);
    else return this.#onCommand(command);
  }
}
