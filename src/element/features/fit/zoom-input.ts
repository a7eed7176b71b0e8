// A pinch, Ctrl with the wheel, and the keys + and −.
import { SLOP_PX } from '../../input/touch-input.js';
import type { FeatureHost } from '../../shared/host.js';
import { clamp } from '../../view/board-window.js';
import { ZoomGesture, type Point } from './zoom-gesture.js';
import type { Zoom } from './zoom.js';

/** What a key, or one notch of a wheel, multiplies the size by. */
const STEP = 1.2;
/** A trackpad's pinch comes as a wheel with small deltas. A notch has this much or more. */
const NOTCH_PX = 20;
const STEPS_BY_KEY: Partial<Record<string, number>> = { '+': 1, '=': 1, '-': -1 };

const isOnBoard = (target: EventTarget | null): boolean =>
  Boolean((target as Partial<Element>).closest?.('[role=grid], .edges'));

const distance = (a: Touch, b: Touch): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

const between = ([a, b]: Touch[]): Point => ({
  x: (a.clientX + b.clientX) / 2,
  y: (a.clientY + b.clientY) / 2,
});

function followPinch({ boardWindow }: FeatureHost, zoom: Zoom, first: Touch[]): void {
  const listening = new AbortController();
  const startCell = zoom.cell;
  let gesture: ZoomGesture | undefined;
  let now = first;
  const cellNow = (): number =>
    zoom.limited(
      (startCell * distance(now[0], now[1])) / Math.max(1, distance(first[0], first[1])),
    );
  const onTouch = (event: Event): void => {
    const touches = [...(event as TouchEvent).touches];
    const both = first.flatMap(({ identifier }) =>
      touches.filter((each) => each.identifier === identifier),
    );
    if (both.length < 2 || !boardWindow.board) {
      listening.abort();
      gesture?.layOut(cellNow(), between(now));
      return;
    }
    if (event.type !== 'touchmove') return;
    if (event.cancelable) event.preventDefault();
    now = both;
    // Until a finger has gone this far, these may be the taps of two thumbs.
    if (now.some((touch, n) => distance(touch, first[n]) > SLOP_PX)) {
      gesture ??= new ZoomGesture(boardWindow, zoom, between(first));
    }
    gesture?.preview(cellNow(), between(now));
  };
  // On the cells themselves, which still get their touches after they have scrolled out of the DOM.
  for (const { target } of first) {
    for (const type of ['touchmove', 'touchend', 'touchcancel'])
      target.addEventListener(type, onTouch, { signal: listening.signal, passive: false });
  }
}

export function listenForZoom(host: FeatureHost, zoom: Zoom): void {
  const { element, store, boardWindow } = host;
  /** Small steps add up, though cells have whole sizes. */
  let exactCell = 0;

  function zoomBy(steps: number, at: Point): void {
    if (Math.round(exactCell) !== zoom.cell) exactCell = zoom.cell;
    exactCell = zoom.limited(exactCell * STEP ** steps);
    if (Math.round(exactCell) !== zoom.cell)
      new ZoomGesture(boardWindow, zoom, at).layOut(exactCell, at);
  }

  function onTouchStart(event: TouchEvent): void {
    const fingers = [...event.touches].filter(({ target }) => isOnBoard(target));
    if (fingers.length !== 2) return;
    // Or the browser would pan with the two fingers.
    if (event.cancelable) event.preventDefault();
    followPinch(host, zoom, fingers);
  }

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(clamp(-event.deltaY / NOTCH_PX, -1, 1), event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const steps = STEPS_BY_KEY[event.key];
    // With Ctrl these keys zoom the page.
    if (!steps || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
    zoomBy(steps, { x: x + width / 2, y: y + height / 2 });
  }

  const listeners = { touchstart: onTouchStart, wheel: onWheel, keydown: onKeyDown };
  for (const [type, listener] of Object.entries(listeners)) {
    const onEvent = (event: Event): void => {
      if (store.session.page.fit && isOnBoard(event.target)) listener(event as never);
    };
    element.renderRoot.addEventListener(type, onEvent, { passive: false });
  }
}
