import type { ReactiveController, ReactiveElement } from 'lit';
import type { Action, Cell } from '../../engine/types.js';
import { isOpen } from '../../engine/symbols.js';
import type { GameStore } from '../store/game-store.js';
import type { MoveSource } from '../store/types.js';
import type { BoardWindow } from '../view/board-window.js';
import { cellOf, type Press } from '../view/cells.js';
import { longPressCue } from '../view/effects.js';
import { commandFor } from './keys.js';
import { MouseInput } from './mouse-input.js';
import { TouchInput } from './touch-input.js';
import type { Intent, Surface } from './types.js';

/** How long after a gesture the browser's own `click` for it may still arrive. */
const ECHO_MS = 500;

const EVENTS =
  'pointerdown pointermove pointerup pointercancel lostpointercapture mousedown click contextmenu keydown focusin focusout';

/** The grid's one listener: turns mouse, touch, keys and bare clicks into moves. */
export class BoardInput implements ReactiveController {
  press: Press | null = null;
  readonly #host: ReactiveElement;
  readonly #store: GameStore;
  readonly #window: BoardWindow;

  readonly #mouse: MouseInput;
  readonly #touch: TouchInput;
  #board: HTMLElement | null = null;
  /** The last event of a gesture whose `click` has not come yet. */
  #gesture: { timeStamp: number; isTrusted: boolean } | null = null;

  constructor(host: ReactiveElement, store: GameStore, window: BoardWindow) {
    this.#host = host;
    this.#store = store;
    this.#window = window;
    store.subscribe(({ cause }) => {
      if (cause === 'new' || cause === 'restore') this.cancel();
    });
    const surface: Surface = {
      act: (intent, cell) => this.#act(intent, cell, 'pointer'),
      press: (cell, intent) => this.#showPress(cell, intent),
    };
    this.#mouse = new MouseInput(surface);
    this.#touch = new TouchInput(surface, () => store.config.longPressMs);
    host.addController(this);
  }

  hostUpdated(): void {
    const { board } = this.#window;
    if (board === this.#board) return;
    this.#board = board;
    for (const type of EVENTS.split(' ')) board?.addEventListener(type, this);
  }

  hostDisconnected(): void {
    this.cancel();
  }

  cancel(): void {
    this.#mouse.cancel();
    this.#touch.cancel();
  }

  handleEvent(event: Event): void {
    const { type } = event;
    const cell = cellOf(event.target);
    if (type === 'keydown') this.#onKey(event as KeyboardEvent);
    else if (type === 'click') this.#onClick(event as MouseEvent, cell);
    else if (type === 'contextmenu') event.preventDefault();
    else if (type === 'pointercancel' || type === 'lostpointercapture') this.cancel();
    else if (type.startsWith('pointer')) this.#onPointer(event as PointerEvent, cell);
    // Its defaults are selecting text and autoscroll; the scrollbars keep theirs.
    else if (type === 'mousedown' && cell) event.preventDefault();
    else if (type === 'focusin' && cell) this.#window.setCursor(cell);
    // The window lost focus, and with it any release.
    else if (type === 'focusout' && !this.#host.ownerDocument.hasFocus()) this.cancel();
  }

  #onPointer(event: PointerEvent, target: Cell | null): void {
    const { type, pointerType, pointerId, timeStamp, isTrusted } = event;
    const board = event.currentTarget as HTMLElement;
    const barrel = pointerType === 'pen' && (event.button === 2 || this.#mouse.active);
    const byTouch = pointerType === 'touch' || (pointerType === 'pen' && !barrel);
    const machine = byTouch ? this.#touch : this.#mouse;
    if (type === 'pointerdown') {
      if (!target) return;
      this.#window.focus(target, false);
      if (!byTouch && isTrusted) board.setPointerCapture(pointerId);
    } else if (!machine.active) return;
    this.#gesture = { timeStamp, isTrusted };
    // Capture retargets events at the board. The browser's hit test knows every transform and zoom.
    const under = (): Cell | null =>
      cellOf(this.#host.shadowRoot!.elementFromPoint(event.clientX, event.clientY), board);
    machine.handle(event, target ?? under());
  }

  /** Assistive technology and scripts click with no pointer events first. */
  #onClick(event: MouseEvent, cell: Cell | null): void {
    const gesture = this.#gesture;
    this.#gesture = null;
    const scripted = !event.isTrusted && event.detail === 0 && gesture?.isTrusted;
    const recent = gesture && event.timeStamp - gesture.timeStamp < ECHO_MS;
    if (!cell || event.button > 0 || (recent && !scripted)) return;
    this.#window.setCursor(cell);
    this.#act(event.ctrlKey ? 'flag' : event.shiftKey ? 'shifted' : 'primary', cell, 'pointer');
  }

  #onKey(event: KeyboardEvent): void {
    const { cursor } = this.#window;
    const command = commandFor(event, cursor, () => this.#window.rowsPerPage);
    if (!command) return;
    event.preventDefault();
    if (typeof command === 'object') this.#window.walkTo(command);
    else if (event.repeat) return;
    else if (command === 'mode') this.#store.sync().dispatch({ type: 'toggle-mode' });
    else this.#act(command, cursor, 'keyboard');
  }

  #act(intent: Intent, cell: Cell, source: MoveSource): void {
    const action = this.#actionFor(intent, cell);
    if (!action) return;
    const changed = this.#store.dispatch({ type: 'move', move: { action, ...cell }, source });
    if (changed && intent === 'alternate') longPressCue(this.#host.shadowRoot!, cell);
  }

  #actionFor(intent: Intent, { row, column }: Cell): Action | null {
    const { state } = this.#store.sync();
    // The settings may have changed since this cell was drawn.
    if (!state || row >= state.rows || column >= state.columns) return null;
    if (intent === 'flag' || intent === 'chord') return intent;
    const open = isOpen(this.#store.game.cell(row, column));
    if (intent === 'shifted') return open && state.rules === 'classic' ? 'chord' : 'flag';
    if (open) return 'chord';
    if (state.start?.row === row && state.start.column === column) return 'reveal';
    return (state.mode === 'flag') === (intent === 'primary') ? 'flag' : 'reveal';
  }

  #showPress(cell: Cell | null, intent?: Intent): void {
    const wide = !!cell && this.#actionFor(intent!, cell) === 'chord';
    const press = cell && { cell, wide };
    if (JSON.stringify(press) === JSON.stringify(this.press)) return;
    this.press = press;
    this.#host.requestUpdate();
  }
}
