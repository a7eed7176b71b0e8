import { present } from '../../engine/values.js';
import { longPressMsOf } from '../store/session.js';
import type { CardView } from '../view/card-view.js';
import { cellOf, cellPressed, cellUnder } from '../view/cells.js';
import { MouseInput } from './mouse-input.js';
import { ScrollWatch } from './scroll-watch.js';
import { TouchInput } from './touch-input.js';
import type { Intent, Surface } from './types.js';

/** How long after a gesture the browser's own `click` for it may still arrive. */
const ECHO_MS = 500;
/** A mouse that slips less than this during a click is not dragging. */
export const DRAG_PX = 8;

interface Point {
  x: number;
  y: number;
}

const hasMoved = (from: Point, to: Point): boolean =>
  Math.hypot(to.x - from.x, to.y - from.y) > DRAG_PX;

const cellsOn = (board: Element): Point => present(board.firstElementChild).getBoundingClientRect();

function intentOf({ ctrlKey, shiftKey }: MouseEvent): Intent {
  if (ctrlKey) return 'flag';
  return shiftKey ? 'shifted' : 'primary';
}

/** Passes pointer events to the mouse's or the finger's state machine, and plays bare clicks. */
export class PointerInput {
  readonly scrolling = new ScrollWatch();
  readonly #view: CardView;
  readonly #surface: Surface;
  readonly #mouse: MouseInput;
  readonly #touch: TouchInput;
  /** Where the pointer and the cells were when a mouse button went down. */
  #pressedAt?: { pointer: PointerEvent; cells: Point };
  /** The last event of a gesture whose `click` has not come yet. */
  #gesture: { timeStamp: number; isTrusted: boolean } | null = null;

  constructor(view: CardView, surface: Surface) {
    this.#view = view;
    this.#surface = surface;
    this.#mouse = new MouseInput(surface);
    this.#touch = new TouchInput(surface, () => longPressMsOf(view.store.session));
  }

  cancel(): void {
    this.#mouse.cancel();
    this.#touch.cancel();
  }

  /** Not the fingers: each loses its capture as it lifts, while another may still be down. */
  onLostCapture(): void {
    this.#mouse.cancel();
  }

  /** The board may start to scroll only after the button is up again. */
  onWheel(): void {
    this.#mouse.disarm();
  }

  onPointer(event: PointerEvent): void {
    const board = event.currentTarget as HTMLElement;
    const target = cellPressed(event.target, event, board);
    const machine = this.#machineFor(event);
    const lands = event.type === 'pointerdown';
    if (machine === this.#mouse) this.#view.cursor.mouse = event;
    if (lands ? !target : !machine.active) return;
    this.#gesture = { timeStamp: event.timeStamp, isTrusted: event.isTrusted };
    if (lands && machine === this.#touch && this.scrolling.isGlidingAt(event.timeStamp)) {
      machine.handle(event, null);
      return;
    }
    if (lands && target) this.#view.cursor.focus({ cell: target, focusVisible: false });
    if (machine === this.#mouse) this.#watchForDrag(event, board);
    machine.handle(event, target ?? cellUnder(event, board));
  }

  /** Assistive technology and scripts click with no pointer events first. */
  onClick(event: MouseEvent): void {
    const cell = cellOf(event.target);
    const gesture = this.#gesture;
    this.#gesture = null;
    const scripted = !event.isTrusted && event.detail === 0 && gesture?.isTrusted;
    const recent = gesture && event.timeStamp - gesture.timeStamp < ECHO_MS;
    if (!cell || event.button > 0 || (recent && !scripted)) return;
    this.#surface.act(intentOf(event), cell);
  }

  /** A pen is a finger, unless its barrel button is down. */
  #machineFor({ pointerType, button }: PointerEvent): MouseInput | TouchInput {
    if (pointerType === 'pen')
      return button === 2 || this.#mouse.active ? this.#mouse : this.#touch;
    return pointerType === 'touch' ? this.#touch : this.#mouse;
  }

  /** A press plays nothing once it drags the board, or the board scrolls away under it. */
  #watchForDrag(event: PointerEvent, board: HTMLElement): void {
    if (event.type === 'pointerdown' && event.isTrusted) board.setPointerCapture(event.pointerId);
    if (event.type === 'pointerdown' || event.buttons > present(this.#pressedAt).pointer.buttons) {
      this.#pressedAt = { pointer: event, cells: cellsOn(board) };
    }
    const { pointer, cells } = present(this.#pressedAt);
    const isCarried = hasMoved(cells, cellsOn(board));
    const drags = hasMoved(pointer, event) && (isCarried || this.#view.boardWindow.overflows);
    const scrolled = isCarried && this.scrolling.hasScrolledSince(pointer.timeStamp);
    if (drags || scrolled) this.#mouse.disarm();
  }
}
