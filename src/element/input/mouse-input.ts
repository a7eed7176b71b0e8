import type { Cell } from '../../engine/types.js';
import type { Intent, Surface } from './types.js';

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;
/** From `event.button` to its bit in `event.buttons`. */
const BUTTON_BITS = [LEFT, MIDDLE, RIGHT];

type MouseState =
  | { kind: 'idle' }
  /** The next release acts, at the cell then under the pointer. */
  | { kind: 'armed'; intent: Intent; buttons: number }
  /** A right press on an open cell. It is a click of its own only if no chord comes of it. */
  | { kind: 'waiting'; cell: Cell; buttons: number }
  /** These buttons have done their work; releasing them does nothing. */
  | { kind: 'spent'; buttons: number };

const IDLE: MouseState = { kind: 'idle' };

/** The mouse, as one state machine. A second button arrives as a `pointermove` with a `button`. */
export class MouseInput {
  readonly #surface: Surface;
  #state: MouseState = IDLE;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  get active(): boolean {
    return this.#state.kind !== 'idle';
  }

  /** `cell` is the one under the pointer, or null off the board. */
  handle(event: PointerEvent, cell: Cell | null): void {
    const state = this.#state;
    const bit = BUTTON_BITS[event.button] ?? 0;
    if (event.type === 'pointerdown') this.#press(event, bit, 0, cell);
    else if (state.kind === 'idle') return;
    else if (event.type === 'pointermove' && event.buttons & bit) {
      this.#press(event, bit, state.buttons, cell);
    } else if (bit || event.type === 'pointerup') this.#release(event.buttons, cell);
    // A button went up where we could not hear it.
    else if (state.buttons & ~event.buttons) this.cancel();
    else this.#enter(state, cell);
  }

  cancel(): void {
    this.#enter(IDLE, null);
  }

  /** The buttons that are down will do nothing. */
  disarm(): void {
    const state = this.#state;
    if (state.kind !== 'idle') this.#enter({ kind: 'spent', buttons: state.buttons }, null);
  }

  #press(event: PointerEvent, bit: number, held: number, cell: Cell | null): void {
    const buttons = held | bit;
    if (bit === MIDDLE || (buttons & LEFT && buttons & RIGHT)) {
      this.#enter({ kind: 'armed', intent: 'chord', buttons }, cell);
    } else if (bit === RIGHT && cell && this.#surface.isOpen(cell)) {
      this.#enter({ kind: 'waiting', cell, buttons }, cell);
    } else if (bit === RIGHT || (bit === LEFT && event.ctrlKey)) {
      // Browsers on a Mac report Ctrl-click as either button, and may never report its release.
      this.#enter({ kind: 'spent', buttons }, cell);
      if (cell) this.#surface.act('flag', cell);
    } else if (bit === LEFT) {
      this.#enter({ kind: 'armed', intent: event.shiftKey ? 'shifted' : 'primary', buttons }, cell);
    }
  }

  #release(stillDown: number, cell: Cell | null): void {
    const state = this.#state;
    const buttons = stillDown & (LEFT | RIGHT | MIDDLE);
    this.#enter(buttons ? { kind: 'spent', buttons } : IDLE, cell);
    if (state.kind === 'armed' && cell) this.#surface.act(state.intent, cell);
    // An undo or a new game may have covered the cell since.
    if (state.kind === 'waiting' && this.#surface.isOpen(state.cell))
      this.#surface.act('flag', state.cell);
  }

  #enter(state: MouseState, cell: Cell | null): void {
    this.#state = state;
    if (state.kind === 'armed') this.#surface.press(cell, state.intent);
    else this.#surface.press(null);
  }
}
