// Sizes and arranges the card for the box that the page gives it.
//
// The card is out of the flow, so nothing in it can resize the box that it is measured by. An empty
// block gives the element a height where the page gives none, from the width and the window alone.
import { styleSheet } from '../../view/styles.js';
import type { FeatureHost } from '../types.js';
import css from './fit.css?inline';
import { plan, type Room } from './plan.js';

const styles = styleSheet(css);

/** The frame's border and padding on both sides, and the gap between its parts, as in fit.css. */
const EDGES = 14;
const GAP = 6;
const SCROLLBAR = 20;
/** The most that is left free for the page's margins, where it gives no height. */
const MARGINS = 32;

export function create({ element, store, window, setStyles }: FeatureHost): true {
  let spacer: HTMLElement | undefined;
  let view: (Window & typeof globalThis) | null = null;
  let observer: ResizeObserver | undefined;
  let applied = '';
  /** The last two widths. A page's scrollbar that comes and goes with our height alternates them. */
  let widths = [0, 0];

  /** Returns whether anything had changed. */
  function arrange(): boolean {
    const root = element.shadowRoot;
    const frame = root?.querySelector<HTMLElement>('[part=frame]');
    const { state, config } = store;
    if (!root || !frame || !view) return false;
    const key = (): string =>
      String([
        config.fit,
        element.clientWidth,
        element.clientHeight,
        view!.innerHeight,
        state?.rows,
        state?.columns,
        frame.querySelector('[part=toolbar]')?.textContent?.replace(/[\d:-]/g, ''),
        config.cellSize,
      ]);
    const fits = config.fit && !!state;
    if (!fits && !applied) return false;
    setStyles(styles, fits);
    if (fits && key() === applied) return false;
    frame.className = '';
    frame.style.cssText = '';
    window.turned = false;
    applied = '';
    if (!fits) return true;

    const probe = view.getComputedStyle(frame, '::after');
    const width = element.clientWidth - EDGES;
    // The toolbar holds its height at the end of a game, but only for the width that it had then.
    if (width !== widths[1])
      frame.querySelector<HTMLElement>('[part=toolbar]')?.style.removeProperty('min-height');
    const heightOf = (part: string): number => {
      const { offsetHeight = 0 } = frame.querySelector<HTMLElement>(`[part=${part}]`) ?? {};
      return offsetHeight && offsetHeight + GAP;
    };
    const stackedHeight = heightOf('toolbar') + heightOf('message');
    const room: Room = {
      width,
      height: 0,
      stackedHeight,
      sideWidth: stackedHeight && Math.min(280, Math.max(120, width * 0.3)) + GAP,
      smallest: parseFloat(probe.minWidth),
      largest: parseFloat(probe.minHeight),
    };
    const { rows, columns } = state;
    const top = element.getBoundingClientRect().top + view.scrollY;
    const tallest = parseFloat(probe.top) - Math.min(MARGINS, Math.max(0, 2 * top)) - EDGES;
    const natural = plan({ ...room, height: tallest }, rows, columns);
    const needed = (natural.turned ? columns : rows) * natural.cell + stackedHeight;
    const alternates = width === widths[0] && width > widths[1] && width - widths[1] <= SCROLLBAR;
    if (width !== widths[1]) widths = [widths[1], width];
    spacer ??= root.appendChild(element.ownerDocument.createElement('div'));

    if (!alternates)
      spacer.style.setProperty(
        '--height',
        `${Math.min(tallest, needed + (natural.scrolls ? 2 * SCROLLBAR : 0)) + EDGES}px`,
      );

    const { cell, side, turned, scrolls } = plan(
      { ...room, height: element.clientHeight - EDGES },
      rows,
      columns,
    );
    frame.className = `${side ? 'side' : ''} ${turned ? 'turned' : ''} ${scrolls ? 'scrolls' : ''}`;
    frame.style.cssText = `--fitted:${cell}px;--across:${turned ? rows : columns};--side:${room.sideWidth - GAP}px`;
    window.turned = turned;
    applied = key();
    window.measure();
    return true;
  }

  function onResize(): void {
    if (!arrange()) return;
    // Our own change of height would count as a loop if it were observed in this frame.
    observer?.disconnect();
    view?.requestAnimationFrame(() => observer?.observe(element));
  }

  element.addController({
    hostConnected() {
      view = element.ownerDocument.defaultView;
      observer = view ? new view.ResizeObserver(onResize) : undefined;
      observer?.observe(element);
      view?.addEventListener('resize', arrange);
    },
    hostDisconnected() {
      view?.removeEventListener('resize', arrange);
      observer?.disconnect();
      observer = undefined;
      view = null;
    },
    hostUpdated: arrange,
  });
  return true;
}
