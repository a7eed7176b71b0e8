// A reload returns to the part of the board that was in view.
import { gameName } from '../storage/names.js';
import { isReviewing } from '../view/modals.js';
import type { ElementParts } from './host.js';
import { middleOf } from './keep-place.js';
import { keepView, readView } from './stored/kept-views.js';

/** Scrolling that has stood still for this long is stored. */
const STILL_MS = 200;

class LastPlace {
  readonly #host: ElementParts;
  #hasReturned = false;
  #write?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ElementParts) {
    const { store, element, boardWindow } = host;
    this.#host = host;
    boardWindow.onMeasure(() => {
      if (this.#hasReturned) this.#note();
      else this.#return();
    });
    store.subscribe(({ type }) => {
      if (type === 'leave') this.#flush();
      else if (type === 'move' || type === 'undo') this.#note();
    });
    element.addController({ hostDisconnected: this.#flush });
  }

  #return(): void {
    const { store, storage, boardWindow } = this.#host;
    const { round, game } = store.session;
    this.#hasReturned = true;
    const kept = readView(storage.entries, 'places', gameName(round.setup.slot));
    if (!kept || !boardWindow.board || game.awaitedStart) return;
    const [row, column, movedAt] = kept;
    if (movedAt !== (round.movedAt ?? 0)) return;
    boardWindow.centreOn(boardWindow.board, { row, column });
    boardWindow.measure();
  }

  #note(): void {
    const { store, storage, boardWindow } = this.#host;
    const { entries } = storage;
    const { setup, movedAt } = store.session.round;
    if (entries.key === null || !boardWindow.overflows || isReviewing(this.#host)) return;
    const { row, column } = middleOf(boardWindow.area);
    const isUntouched = movedAt === null && boardWindow.place.top + boardWindow.place.left === 0;
    this.#write = () => {
      keepView(
        entries,
        'places',
        gameName(setup.slot),
        isUntouched ? undefined : [row, column, movedAt ?? 0],
      );
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#flush, STILL_MS);
  }

  readonly #flush = (): void => {
    clearTimeout(this.#timer);
    this.#write?.();
    this.#write = undefined;
  };
}

const started = new WeakMap<Element, LastPlace>();

/** For when the board has its size. More than one feature needs this, and the first starts it. */
export function keepLastPlace(host: ElementParts): void {
  if (!started.has(host.element)) started.set(host.element, new LastPlace(host));
}
