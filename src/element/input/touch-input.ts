import type { Cell } from '../../engine/types.js';
import type { Surface } from './types.js';

/** A finger that travels further than this is panning. */
const SLOP_PX = 10;

type TouchState =
  | { kind: 'idle' }
  | { kind: 'down'; cell: Cell; origin: PointerEvent; timer?: ReturnType<typeof setTimeout> }
  /** A long press, a pan or a pinch: lifting the finger does nothing. */
  | { kind: 'spent' };

/** Taps and long presses. Only our own timer makes a long press, as browsers disagree on it. */
export class TouchInput {
  readonly #surface: Surface;
  readonly #longPressMs: () => number;
  #state: TouchState = { kind: 'idle' };

  constructor(surface: Surface, longPressMs: () => number) {
    this.#surface = surface;
    this.#longPressMs = longPressMs;
  }

  get active(): boolean {
    return this.#state.kind !== 'idle';
  }

  /** `cell` is the one that the finger came down on. */
  handle(event: PointerEvent, cell: Cell | null): void {
    const state = this.#state;
    if (event.type === 'pointerdown') {
      this.#enter({ kind: 'spent' });
      // A synthetic event that does not say otherwise is a first finger.
      const first = event.isPrimary || (!event.isTrusted && state.kind === 'idle');
      if (first && cell) this.#touch(event, cell);
      return;
    }
    const stayed =
      state.kind === 'down' &&
      Math.hypot(event.clientX - state.origin.clientX, event.clientY - state.origin.clientY) <=
        SLOP_PX;
    if (event.type === 'pointerup') {
      this.cancel();
      if (stayed) this.#surface.act('primary', state.cell);
    } else if (state.kind === 'down' && !stayed) this.#enter({ kind: 'spent' });
  }

  cancel(): void {
    this.#enter({ kind: 'idle' });
  }

  #touch(origin: PointerEvent, cell: Cell): void {
    const delay = this.#longPressMs();
    const longPress = (): void => {
      this.#enter({ kind: 'spent' });
      this.#surface.act('alternate', cell);
    };
    const timer = delay > 0 ? setTimeout(longPress, delay) : undefined;
    this.#enter({ kind: 'down', cell, origin, timer });
  }

  #enter(state: TouchState): void {
    if (this.#state.kind === 'down') clearTimeout(this.#state.timer);
    this.#state = state;
    this.#surface.press(state.kind === 'down' ? state.cell : null, 'primary');
  }
}
