// Sizes and arranges the card for the box that the page gives it.
//
// The card is out of the flow, so nothing in it can resize the box that it is measured by. An empty
// block gives the element a height where the page gives none, from the width and the window alone.
import type { SweeperState } from '../../store/types.js';
import { styleSheet } from '../../view/styles.js';
import { disconnectOnAbort, whileConnected, type HostWindow } from '../../view/while-connected.js';
import type { FeatureHost } from '../types.js';
import css from './fit.css?inline';
import { plan, type Room } from './plan.js';

const fitStyles = styleSheet(css);

/** The frame's border and padding on both sides, and the gap between its parts, as in fit.css. */
const EDGES = 14;
const GAP = 6;
const SCROLLBAR = 20;
/** The most that is left free for the page's margins, where it gives no height. */
const MARGINS = 32;

function heightOf(frame: HTMLElement, part: string): number {
  const height = frame.querySelector<HTMLElement>(`[part=${part}]`)?.offsetHeight ?? 0;
  return height > 0 ? height + GAP : 0;
}

class Fit {
  readonly #host: FeatureHost;
  #spacer?: HTMLElement;
  /** What the present arrangement was made for. Empty where there is none. */
  #arrangedFor = '';
  /** A page's scrollbar that comes and goes with our height alternates these two. */
  #widths = { last: 0, beforeLast: 0 };

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  /** Returns whether anything had changed. */
  readonly arrange = (): boolean => {
    const { element, store, sheets, boardWindow } = this.#host;
    const frame = element.renderRoot.querySelector<HTMLElement>('[part=frame]');
    const hostWindow = element.ownerDocument.defaultView;
    if (!frame || !hostWindow || !element.isConnected) return false;
    const state = store.state && store.page.fit ? store.state : null;
    if (state) sheets.add(fitStyles);
    else sheets.delete(fitStyles);
    if (this.#arrangedFor === (state ? this.#conditions(frame, hostWindow) : '')) return false;
    frame.className = '';
    frame.style.cssText = '';
    boardWindow.orient({ turned: false });
    this.#arrangedFor = '';
    if (!state) return true;
    this.#layOut(frame, hostWindow, state);
    this.#arrangedFor = this.#conditions(frame, hostWindow);
    boardWindow.measure();
    return true;
  };

  #conditions(frame: HTMLElement, { innerHeight }: HostWindow): string {
    const { element, store, boardWindow } = this.#host;
    const { clientWidth, clientHeight } = element;
    const toolbar = frame.querySelector('[part=toolbar]')?.getAttribute('style');
    const { cellSize } = store.choices;
    return JSON.stringify([
      clientWidth,
      clientHeight,
      innerHeight,
      boardWindow.size,
      toolbar,
      cellSize,
    ]);
  }

  #layOut(frame: HTMLElement, hostWindow: HostWindow, { rows, columns }: SweeperState): void {
    const { element, boardWindow } = this.#host;
    const probe = hostWindow.getComputedStyle(frame, '::after');
    const width = element.clientWidth - EDGES;
    const stackedHeight = heightOf(frame, 'toolbar') + heightOf(frame, 'message');
    const top = element.getBoundingClientRect().top + hostWindow.scrollY;
    const room: Room = {
      width,
      height: parseFloat(probe.top) - Math.min(MARGINS, Math.max(0, 2 * top)) - EDGES,
      stackedHeight,
      sideWidth: stackedHeight > 0 ? Math.min(280, Math.max(120, width * 0.3)) + GAP : 0,
      smallest: parseFloat(probe.minWidth),
      largest: parseFloat(probe.minHeight),
    };
    this.#askForHeight(room, rows, columns);
    const given = { ...room, height: element.clientHeight - EDGES };
    const { cell, side, turned, scrolls = false } = plan(given, rows, columns);
    frame.classList.toggle('side', side);
    frame.classList.toggle('turned', turned);
    frame.classList.toggle('scrolls', scrolls);
    frame.style.cssText = `--fitted:${cell}px;--across:${turned ? rows : columns};--side:${room.sideWidth - GAP}px`;
    boardWindow.orient({ turned });
  }

  /** Sets the height that the element takes where the page gives none: at most the room's. */
  #askForHeight(room: Room, rows: number, columns: number): void {
    const { element } = this.#host;
    const { width } = room;
    const { last, beforeLast } = this.#widths;
    if (width !== last) this.#widths = { last: width, beforeLast: last };
    if (width === beforeLast && width > last && width - last <= SCROLLBAR) return;
    const { turned, cell, scrolls } = plan(room, rows, columns);
    const board = (turned ? columns : rows) * cell + (scrolls ? 2 * SCROLLBAR : 0);
    const height = Math.min(room.height, board + room.stackedHeight) + EDGES;
    this.#spacer ??= element.renderRoot.appendChild(element.ownerDocument.createElement('div'));
    this.#spacer.style.setProperty('--height', `${height}px`);
  }
}

export function create(host: FeatureHost): void {
  const { element } = host;
  const { arrange } = new Fit(host);
  whileConnected(element, (signal, hostWindow) => {
    const observer = new hostWindow.ResizeObserver(() => {
      if (!arrange()) return;
      // Our own change of height would count as a loop if it were observed in this frame.
      observer.disconnect();
      hostWindow.requestAnimationFrame(() => {
        if (!signal.aborted) observer.observe(element);
      });
    });
    observer.observe(element);
    disconnectOnAbort(observer, signal);
    hostWindow.addEventListener('resize', arrange, { signal });
  });
  element.addController({ hostUpdated: arrange });
}
