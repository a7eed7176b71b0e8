import type { Cell } from '../../engine/types.js';
import type { Surface } from './types.js';

/** A finger that travels further than this is panning. */
export const SLOP_PX = 10;
/** Beside another finger, one that stays down longer than this is resting or pinching. */
const LONGEST_THUMB_TAP_MS = 500;
/** Fingers that land closer together than this are about to pinch. Thumbs take turns. */
const TOGETHER_MS = 50;

/** A finger that may still play. A pan or a pinch takes it off the list. */
interface Finger {
  cell: Cell;
  origin: PointerEvent;
  overlapped: boolean;
  /** It has made a long press, which is played when it lifts. */
  held: boolean;
}

/** Taps and long presses. Only our own timer makes a long press, as browsers disagree on it. */
export class TouchInput {
  readonly #surface: Surface;
  readonly #longPressMs: () => number;
  readonly #fingers = new Map<number, Finger>();
  #active = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(surface: Surface, longPressMs: () => number) {
    this.#surface = surface;
    this.#longPressMs = longPressMs;
  }

  /** From a finger's landing until it lifts. */
  get active(): boolean {
    return this.#active;
  }

  /** `cell` is the one that the finger came down on, or null if it must play nothing. */
  handle(event: PointerEvent, cell: Cell | null): void {
    if (event.type === 'pointerdown') {
      this.#land(event, cell);
      return;
    }
    const finger = this.#fingers.get(event.pointerId);
    const lifted = event.type === 'pointerup';
    if (finger) {
      const { origin } = finger;
      if (Math.hypot(event.clientX - origin.clientX, event.clientY - origin.clientY) > SLOP_PX)
        this.#forget();
      else if (lifted) this.#lift(finger, event);
    }
    if (lifted) this.#active = this.#fingers.size > 0;
  }

  cancel(): void {
    this.#forget();
    this.#active = false;
  }

  #land(origin: PointerEvent, cell: Cell | null): void {
    // A synthetic event that does not say otherwise is a first finger.
    const first = origin.isPrimary || (!origin.isTrusted && !this.#active);
    if (first) this.#forget();
    this.#active = true;
    clearTimeout(this.#timer);
    for (const finger of this.#fingers.values()) {
      finger.overlapped = true;
      const isTogether = origin.timeStamp - finger.origin.timeStamp < TOGETHER_MS;
      if (finger.held || (isTogether && this.#surface.mayPinch())) {
        this.#forget();
        return;
      }
    }
    if (!cell) return;
    const finger = { cell, origin, overlapped: !first, held: false };
    this.#fingers.set(origin.pointerId, finger);
    this.#surface.press(cell, 'primary');
    const delay = this.#longPressMs();
    if (first && delay > 0) this.#timer = setTimeout(this.#hold.bind(this, finger), delay);
  }

  #hold(finger: Finger): void {
    const surface = this.#surface;
    const waits = surface.mayMove();
    finger.held = waits;
    if (waits) surface.press(finger.cell, 'alternate');
    else this.#forget();
    if (waits || surface.act('alternate', finger.cell)) surface.cue(finger.cell, { waits });
  }

  #lift({ cell, origin, overlapped, held }: Finger, event: PointerEvent): void {
    this.#forget(event.pointerId);
    const rested = overlapped && event.timeStamp - origin.timeStamp > LONGEST_THUMB_TAP_MS;
    if (!rested) this.#surface.act(held ? 'alternate' : 'primary', cell);
  }

  /** One finger, or all. */
  #forget(pointerId?: number): void {
    clearTimeout(this.#timer);
    if (pointerId === undefined) this.#fingers.clear();
    else this.#fingers.delete(pointerId);
    this.#surface.press(null);
  }
}
