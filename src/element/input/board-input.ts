import type { ReactiveController, ReactiveElement } from 'lit';
import { isOpen } from '../../engine/symbols.js';
import type { Action, Cell, Move } from '../../engine/types.js';
import type { GameStore } from '../store/game-store.js';
import type { MoveSource } from '../store/types.js';
import { nameOfCell, nameOfSymbol } from '../text/phrases.js';
import type { Announcer } from '../view/announcer.js';
import type { BoardWindow } from '../view/board-window.js';
import { cellOf, type Press } from '../view/cells.js';
import { longPressCue } from '../view/effects.js';
import { KeyboardInput, type OnCommand } from './keyboard-input.js';
import { MouseInput } from './mouse-input.js';
import { ScrollWatch } from './scroll-watch.js';
import { TouchInput } from './touch-input.js';
import type { Intent, Surface } from './types.js';

const EVENTS =
  'pointerdown pointermove pointerup pointercancel lostpointercapture mousedown click auxclick contextmenu keydown keyup focusin focusout';
/** How long after a gesture the browser's own `click` for it may still arrive. */
const ECHO_MS = 500;
/** A mouse and a board that have both moved this far are a drag that carries the board along. */
const DRAG_PX = 6;

interface Parts {
  element: ReactiveElement;
  store: GameStore;
  window: BoardWindow;
  announcer: Announcer;
}

/** The grid's one listener: turns mouse, touch, keys and bare clicks into moves. */
export class BoardInput implements ReactiveController {
  press: Press | null = null;
  readonly #parts: Parts;
  readonly #onMove: (move: Move, source: MoveSource) => boolean;
  readonly #mouse: MouseInput;
  readonly #touch: TouchInput;
  readonly #keyboard: KeyboardInput;
  readonly #scrolling = new ScrollWatch();
  #board: HTMLElement | null = null;
  /** Where the pointer and the cells were when a mouse button went down. */
  #pressedAt?: [pointer: { x: number; y: number }, cells: DOMRect];
  /** The last event of a gesture whose `click` has not come yet. */
  #gesture: { timeStamp: number; isTrusted: boolean } | null = null;

  constructor(
    parts: Parts,
    onMove: (move: Move, source: MoveSource) => boolean,
    onCommand: OnCommand,
  ) {
    const { element, store, window } = (this.#parts = parts);
    this.#onMove = onMove;
    const surface: Surface = {
      act: (intent, cell) => this.#act(intent, cell, 'pointer'),
      press: (cell, intent) => this.#showPress(cell, intent),
      isOpen: (cell) => this.#actionFor('primary', cell) === 'chord',
    };
    this.#mouse = new MouseInput(surface);
    this.#touch = new TouchInput(surface, () => store.config.longPressMs);
    this.#keyboard = new KeyboardInput(
      store,
      window,
      (intent) => this.#actAtCursor(intent),
      onCommand,
    );
    store.subscribe(({ cause }) => {
      if (cause === 'new' || cause === 'restore') this.cancel();
    });
    element.addController(this);
  }

  hostUpdated(): void {
    const { element, window } = this.#parts;
    const board = element.isConnected ? window.board : null;
    if (board === this.#board) return;
    this.#board = board;
    this.#scrolling.watch(board);
    for (const type of EVENTS.split(' ')) board?.addEventListener(type, this);
    // A frame hears no scrolling of the page around it, but a touch during that is not cancelable.
    if (self !== top) board?.addEventListener('touchstart', this, { passive: false });
  }

  hostDisconnected(): void {
    this.cancel();
    this.#scrolling.watch((this.#board = null));
  }

  cancel(): void {
    this.#mouse.cancel();
    this.#touch.cancel();
  }

  handleEvent(event: Event): void {
    const { type } = event;
    const cell = cellOf(event.target);
    // A click would follow a link or tick a label's box; a press on a cell would select text.
    if (/click|menu/.test(type) || (type === 'mousedown' && cell)) event.preventDefault();
    if (type.startsWith('key')) this.#keyboard.handle(event as KeyboardEvent);
    else if (type === 'click') this.#onClick(event as MouseEvent, cell);
    else if (
      type === 'pointercancel' ||
      (type === 'touchstart' && event.isTrusted && !event.cancelable)
    )
      this.cancel();
    // Each finger loses its capture as it lifts, while another may still be down.
    else if (type === 'lostpointercapture') this.#mouse.cancel();
    else if (type.startsWith('pointer')) this.#onPointer(event as PointerEvent, cell);
    else if (type.startsWith('focus')) this.#onFocus(event as FocusEvent, cell);
  }

  #onFocus({ type, target, relatedTarget }: FocusEvent, cell: Cell | null): void {
    const { element, window, store } = this.#parts;
    if (type === 'focusout') {
      if (cell) (target as Element).removeAttribute('aria-describedby');
      // The window lost focus, and with it any release.
      if (!element.ownerDocument.hasFocus()) this.cancel();
    } else if (cell) {
      window.setCursor(cell);
      // Orca reads only the description of the element that has the focus.
      if (!this.#board?.contains(relatedTarget as Node) && !store.config.readOnly)
        (target as Element).setAttribute('aria-describedby', 'keys');
    } else window.focus(window.cursor, false);
  }

  #onPointer(event: PointerEvent, target: Cell | null): void {
    const { type, pointerType, pointerId, timeStamp, isTrusted } = event;
    const board = event.currentTarget as HTMLElement;
    const barrel = pointerType === 'pen' && (event.button === 2 || this.#mouse.active);
    const byTouch = pointerType === 'touch' || (pointerType === 'pen' && !barrel);
    const machine = byTouch ? this.#touch : this.#mouse;
    const cells = (): DOMRect => board.firstElementChild!.getBoundingClientRect();
    const lands = type === 'pointerdown';
    if (lands ? !target : !machine.active) return;
    this.#gesture = { timeStamp, isTrusted };
    if (lands && byTouch && this.#scrolling.isGlidingAt(timeStamp))
      return machine.handle(event, null);
    if (lands) this.#parts.window.focus(target!, false);
    if (lands && !byTouch) {
      if (isTrusted) board.setPointerCapture(pointerId);
      this.#pressedAt = [event, cells()];
    } else if (!byTouch) {
      const moved = ({ x, y }: { x: number; y: number }, n: 0 | 1): boolean =>
        Math.hypot(x - this.#pressedAt![n].x, y - this.#pressedAt![n].y) > DRAG_PX;
      if (moved(event, 0) && moved(cells(), 1)) this.#mouse.disarm();
    }
    // Capture retargets events at the board. The browser's hit test knows every transform and zoom.
    const under = (): Cell | null =>
      cellOf(this.#parts.element.shadowRoot!.elementFromPoint(event.clientX, event.clientY), board);
    machine.handle(event, target ?? under());
  }

  /** Assistive technology and scripts click with no pointer events first. */
  #onClick(event: MouseEvent, cell: Cell | null): void {
    const gesture = this.#gesture;
    this.#gesture = null;
    const scripted = !event.isTrusted && event.detail === 0 && gesture?.isTrusted;
    const recent = gesture && event.timeStamp - gesture.timeStamp < ECHO_MS;
    if (!cell || event.button > 0 || (recent && !scripted)) return;
    this.#act(event.ctrlKey ? 'flag' : event.shiftKey ? 'shifted' : 'primary', cell, 'pointer');
  }

  /** A key never plays a cell that is out of sight: it shows and names it first. */
  #actAtCursor(intent: Intent): void {
    const { store, window, announcer } = this.#parts;
    const { cursor } = window;
    if (!window.showCursor()) this.#act(intent, cursor, 'keyboard');
    else if (store.inPlay)
      announcer.say(nameOfCell(nameOfSymbol(store.game.cell(cursor.row, cursor.column)), cursor));
  }

  #act(intent: Intent, cell: Cell, source: MoveSource): void {
    const action = this.#actionFor(intent, cell);
    if (!action) return;
    this.#parts.window.setCursor(cell);
    const changed = this.#onMove({ action, ...cell }, source);
    if (changed && intent === 'alternate')
      longPressCue(this.#parts.element.shadowRoot!, cell, this.#parts.window.turned);
  }

  #actionFor(intent: Intent, { row, column }: Cell): Action | null {
    const store = this.#parts.store.sync();
    const { state } = store;
    // The settings may have changed since this cell was drawn.
    if (!state || row >= state.rows || column >= state.columns) return null;
    if (intent === 'flag' || intent === 'chord') return intent;
    const open = isOpen(store.game.cell(row, column));
    if (intent === 'shifted') return open && state.rules === 'classic' ? 'chord' : 'flag';
    if (open) return 'chord';
    const start = store.game.awaitedStart;
    if (start?.row === row && start.column === column) return 'reveal';
    return (state.mode === 'flag') === (intent === 'primary') ? 'flag' : 'reveal';
  }

  #showPress(cell: Cell | null, intent?: Intent): void {
    const wide = !!cell && this.#actionFor(intent!, cell) === 'chord';
    const press = cell && { cell, wide };
    if (JSON.stringify(press) === JSON.stringify(this.press)) return;
    this.press = press;
    this.#parts.element.requestUpdate();
  }
}
