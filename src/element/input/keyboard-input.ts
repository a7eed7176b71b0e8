import type { CardView } from '../view/card-view.js';
import { isLocked } from '../view/form-field.js';
import {
  commandFor,
  isMoveKey,
  type ControlKey,
  type InfoKey,
  type KeyCommand,
  type MoveKey,
} from './keys.js';

/** The keys that are neither moves nor steps of the cursor. */
export interface KeyActions {
  isOn(key: ControlKey | InfoKey): boolean;
  /** One that later keys must wait for returns a promise. */
  run(key: ControlKey | InfoKey): Promise<unknown> | undefined;
}

type Act = (key: MoveKey) => void;

/** The keys on the board. */
export class KeyboardInput {
  readonly #view: CardView;
  readonly #act: Act;
  readonly #actions: KeyActions;
  /** Later keys wait for this, or J and Enter would play the cell from before the jump. */
  #earlier?: Promise<unknown>;

  constructor(view: CardView, act: Act, actions: KeyActions) {
    this.#view = view;
    this.#act = act;
    this.#actions = actions;
  }

  handle(event: KeyboardEvent): void {
    const command = commandFor(event, () => this.#view.boardWindow.rowsPerPage);
    if (!command || !this.#isOn(command)) return;
    // Slide decks and carousels take no notice of preventDefault(), and some act on keyup.
    event.stopPropagation();
    if (event.type === 'keyup') return;
    event.preventDefault();
    if (event.repeat && typeof command === 'string') return;
    const waiting = this.#runInTurn(command)?.finally(() => {
      if (this.#earlier === waiting) this.#earlier = undefined;
    });
    this.#earlier = waiting;
  }

  #isOn(command: KeyCommand): boolean {
    if (this.#view.store.session.error) return false;
    if (typeof command === 'object') return true;
    if (isMoveKey(command)) return !isLocked(this.#view);
    return this.#actions.isOn(command);
  }

  /** A key that had to wait never acts on a later game. */
  #runInTurn(command: KeyCommand): Promise<unknown> | undefined {
    if (!this.#earlier) return this.#run(command);
    const { store } = this.#view;
    const { game } = store.session;
    return this.#earlier.then(() => store.holds(game) && this.#run(command));
  }

  #run(command: KeyCommand): Promise<unknown> | undefined {
    const { cursor } = this.#view;
    if (typeof command === 'object') cursor.walkTo(cursor.stepFrom(cursor.cellInSight, command));
    else if (isMoveKey(command)) this.#act(command);
    else return this.#actions.run(command);
    return undefined;
  }
}
