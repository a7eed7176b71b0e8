import type { ReactiveController } from 'lit';
import type { Cell } from '../../engine/types.js';
import { isInPlay } from '../store/session.js';
import type { MoveSource } from '../store/types.js';
import { nameOfCell, nameOfSymbol } from '../text/phrases.js';
import type { CardView } from '../view/card-view.js';
import { cellOf, cellUnder, type Press } from '../view/cells.js';
import { ringAround, vibrate } from '../view/effects.js';
import { actionFor } from './intents.js';
import { playByHand, type PlayerInput } from './interceptors.js';
import { KeyboardInput, type KeyActions } from './keyboard-input.js';
import type { MoveKey } from './keys.js';
import { PointerInput } from './pointer-input.js';
import { canAnythingScroll } from './scroll-watch.js';
import type { Intent } from './types.js';

/** The grid's listeners: they turn mouse, touch, keys and bare clicks into moves. */
export class BoardInput implements ReactiveController {
  readonly #view: CardView & PlayerInput;
  readonly #pointer: PointerInput;
  readonly #keyboard: KeyboardInput;
  #press: Press | null = null;
  #board: HTMLElement | null = null;
  #listening?: AbortController;
  /** It stays for as long as the long press waits. */
  #ring?: Animation;

  constructor(view: CardView & PlayerInput, keyActions: KeyActions) {
    this.#view = view;
    this.#pointer = new PointerInput(view, {
      act: (intent, cell) => this.#act(intent, cell, 'pointer'),
      mayMove: () => view.store.session.page.fit || !this.#board || canAnythingScroll(this.#board),
      mayPinch: () => view.boardWindow.overflows || view.store.session.page.fit,
      cue: this.#cue,
      press: this.#showPress,
      isOpen: (cell) => actionFor(view, 'primary', cell) === 'chord',
    });
    this.#keyboard = new KeyboardInput(view, this.#actByKey, keyActions);
    view.store.subscribe(({ type }) => {
      if (type === 'replace') this.#pointer.cancel();
    });
    view.element.addController(this);
  }

  get press(): Press | null {
    return this.#press;
  }

  hostUpdated(): void {
    const { element, boardWindow } = this.#view;
    this.#listenOn(element.isConnected ? boardWindow.board : null);
  }

  hostDisconnected(): void {
    this.#pointer.cancel();
    this.#listenOn(null);
  }

  #listenOn(board: HTMLElement | null): void {
    if (board === this.#board) return;
    this.#board = board;
    this.#listening?.abort();
    if (!board) return;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const pointer = this.#pointer;
    const on = <Type extends keyof HTMLElementEventMap>(
      types: Type[],
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => {
      for (const type of types) board.addEventListener(type, listener, { signal, passive: false });
    };
    pointer.scrolling.watch(board, signal);
    // A click would follow a link or tick a label's box; a press on a cell would select text.
    on(['click', 'auxclick', 'contextmenu', 'mousedown'], (event) => {
      if (event.type !== 'mousedown' || event.target !== board) event.preventDefault();
    });
    on(['pointerdown', 'pointermove', 'pointerup'], pointer.onPointer.bind(pointer));
    on(['pointercancel'], pointer.cancel.bind(pointer));
    on(['pointerleave'], () => {
      this.#view.cursor.mouse = null;
    });
    on(['lostpointercapture'], pointer.onLostCapture.bind(pointer));
    on(['click'], pointer.onClick.bind(pointer));
    board.addEventListener('wheel', pointer.onWheel.bind(pointer), { signal, passive: true });
    on(['keydown', 'keyup'], this.#keyboard.handle.bind(this.#keyboard));
    on(['focusin'], this.#onFocusIn);
    on(['focusout'], this.#onFocusOut);
    // A frame hears no scrolling of the page around it, but a touch during that is not cancelable.
    if (self === top) return;
    on(['touchstart'], (event) => {
      if (event.isTrusted && !event.cancelable) pointer.cancel();
    });
  }

  readonly #onFocusIn = ({ target, relatedTarget }: FocusEvent): void => {
    const { cursor, store } = this.#view;
    const cell = cellOf(target);
    if (!cell) {
      cursor.focus({ focusVisible: false });
      return;
    }
    cursor.moveTo(cell);
    const isArriving = !this.#board?.contains(relatedTarget as Node | null);
    // Orca reads only the description of the element that has the focus.
    if (isArriving && !store.session.page.readOnly) {
      (target as Element).setAttribute('aria-describedby', 'keys');
    }
  };

  readonly #onFocusOut = ({ target }: FocusEvent): void => {
    (target as Element).removeAttribute('aria-describedby');
    // The window lost focus, and with it any release.
    if (!this.#view.element.ownerDocument.hasFocus()) this.#pointer.cancel();
  };

  /** A key never plays a cell that is out of sight: it shows and names it first. */
  readonly #actByKey = (key: MoveKey): void => {
    const { store, cursor, announcer } = this.#view;
    const { cell, mouse } = cursor;
    const intent = key === 'primary' ? key : 'flag';
    if (key === 'flag-at-mouse' && mouse && this.#board) {
      const pointedAt = cellUnder(mouse, this.#board);
      if (pointedAt) this.#act(intent, pointedAt, 'keyboard');
    } else if (!cursor.bringIntoSight()) {
      this.#act(intent, cell, 'keyboard');
    } else if (isInPlay(store.session)) {
      announcer.say(nameOfCell(nameOfSymbol(store.session.game.cell(cell.row, cell.column)), cell));
    }
  };

  #act(intent: Intent, cell: Cell, source: MoveSource): boolean {
    const action = actionFor(this.#view, intent, cell);
    if (!action) return false;
    this.#view.cursor.moveTo(cell);
    return playByHand(this.#view, { action, ...cell }, source);
  }

  readonly #cue = (cell: Cell, { waits }: { waits: boolean }): void => {
    const { element, boardWindow, store } = this.#view;
    if (store.session.choices.vibrates) vibrate();
    const ring = ringAround(element.renderRoot, boardWindow.orientation.offsetOf(cell), {
      stays: waits,
    });
    if (waits) this.#ring = ring;
  };

  readonly #showPress = (cell: Cell | null, intent: Intent = 'primary'): void => {
    const action = cell && actionFor(this.#view, intent, cell);
    const flags = intent === 'alternate' && action === 'flag';
    const press = cell && { cell, wide: action === 'chord', flags };
    this.#ring?.cancel();
    if (JSON.stringify(press) === JSON.stringify(this.#press)) return;
    this.#press = press;
    this.#view.element.requestUpdate();
  };
}
