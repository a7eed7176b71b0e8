// Shows on which sides a board that scrolls has more, and which rows and columns are in view.
import { html } from 'lit';
import { phrasesOf } from '../../text/translator.js';
import type { BoardWindow } from '../../view/board-window.js';
import type { Layer } from '../../view/layers.js';
import { styleSheet } from '../../view/styles.js';
import { textTemplate } from '../../view/text-template.js';
import type { FeatureHost } from '../types.js';
import css from './edges.css?inline';
import { EDGES_ENGLISH } from './english.js';

export const styles = styleSheet(css);
const phrase = phrasesOf(EDGES_ENGLISH);

interface Edges {
  /** Those that have more. */
  sides: string[];
  inView: Record<'top' | 'bottom' | 'left' | 'right', number>;
  /** The style that lays them over the board. */
  box: string;
}

function edgesOf({ board, pitch, size }: BoardWindow): Edges | null {
  if (!board) return null;
  const { offsetTop, offsetLeft, clientWidth, clientHeight, scrollTop, scrollLeft } = board;
  const more = {
    top: scrollTop,
    left: scrollLeft,
    bottom: board.scrollHeight - clientHeight - scrollTop,
    right: board.scrollWidth - clientWidth - scrollLeft,
  };
  const sides = Object.entries(more).flatMap(([side, pixels]) => (pixels > 1 ? side : []));
  if (sides.length === 0) return null;
  const inView = {
    top: Math.round(scrollTop / pitch) + 1,
    bottom: Math.min(size.rows, Math.round((scrollTop + clientHeight) / pitch)),
    left: Math.round(scrollLeft / pitch) + 1,
    right: Math.min(size.columns, Math.round((scrollLeft + clientWidth) / pitch)),
  };
  const box = `top:${offsetTop}px;left:${offsetLeft}px;width:${clientWidth}px;height:${clientHeight}px`;
  return { sides, inView, box };
}

// Hidden from a screen reader, which has each cell's own row and column.
const edgesLayer = ({ sides, inView, box }: Edges): Layer => ({
  decoration: (translator) =>
    html`<div class="edges" aria-hidden="true" .style=${box}>
      ${sides.map((side) => html`<i class=${side}></i>`)}
      <p dir="auto">${textTemplate(translator, [phrase('inView', inView)])}</p>
    </div>`,
});

export function create({ store, boardWindow, show }: FeatureHost): void {
  let shown = '';
  function follow(): void {
    const edges = edgesOf(boardWindow);
    const key = JSON.stringify(edges);
    if (key !== shown) show(edges && edgesLayer(edges));
    shown = key;
  }
  boardWindow.onMeasure(follow);
  // Other controls may move the board, and another board may have the same box.
  store.subscribe(({ type }) => {
    if (type !== 'move') requestAnimationFrame(follow);
  });
  // In the next frame, so that the page is laid out once.
  requestAnimationFrame(follow);
}
