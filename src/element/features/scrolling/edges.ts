// An arrow on each side that has more, and the rows and columns in view.
import { html, type TemplateResult } from 'lit';
import { phrasesOf } from '../../text/translator.js';
import type { BoardWindow } from '../../view/board-window.js';
import { reducedMotion } from '../../view/effects.js';
import type { Layer } from '../../view/layers.js';
import { textTemplate } from '../../view/text-template.js';
import type { FeatureHost } from '../types.js';
import { SCROLLING_ENGLISH } from './english.js';

const phrase = phrasesOf(SCROLLING_ENGLISH);

/** The share of the view that an arrow scrolls by. The rest keeps the player's bearings. */
const STEP = 0.7;
const TOWARDS = { top: [0, -1], left: [-1, 0], bottom: [0, 1], right: [1, 0] };
type Side = keyof typeof TOWARDS;

interface Edges {
  /** Those that have more. */
  sides: Side[];
  inView: Record<Side, number>;
  /** The style that lays them over the board. */
  box: string;
}

function edgesOf({ board, area, size }: BoardWindow): Edges | null {
  if (!board) return null;
  const { offsetTop, offsetLeft, clientWidth, clientHeight, scrollTop, scrollLeft } = board;
  const more = {
    top: scrollTop,
    left: scrollLeft,
    bottom: board.scrollHeight - clientHeight - scrollTop,
    right: board.scrollWidth - clientWidth - scrollLeft,
  };
  const sides = (Object.keys(TOWARDS) as Side[]).filter((side) => more[side] > 1);
  if (sides.length === 0) return null;
  const inView = {
    top: Math.max(0, Math.round(area.rows[0])) + 1,
    bottom: Math.min(size.rows, Math.round(area.rows[1])),
    left: Math.round(area.columns[0]) + 1,
    right: Math.min(size.columns, Math.round(area.columns[1])),
  };
  const box = `top:${offsetTop}px;left:${offsetLeft}px;width:${clientWidth}px;height:${clientHeight}px`;
  return { sides, inView, box };
}

function arrowTemplate(boardWindow: BoardWindow, side: Side): TemplateResult {
  // The keys stay with the board, and inside a link the click would follow it.
  const prevent = (event: Event): void => {
    event.preventDefault();
  };
  const scroll = (event: Event): void => {
    prevent(event);
    const { board } = boardWindow;
    const [across, down] = TOWARDS[side];
    board?.scrollBy({
      left: across * STEP * board.clientWidth,
      top: down * STEP * board.clientHeight,
      behavior: reducedMotion() ? 'instant' : 'smooth',
    });
  };
  return html`<i class=${side}>
    <button type="button" tabindex="-1" @mousedown=${prevent} @click=${scroll}></button>
  </i>`;
}

// Hidden from a screen reader, which has each cell's own row and column, and the arrow keys.
const edgesLayer = (boardWindow: BoardWindow, { sides, inView, box }: Edges): Layer => ({
  cover: (translator) =>
    html`<div class="edges" aria-hidden="true" .style=${box}>
      ${(Object.keys(TOWARDS) as Side[]).map((side) =>
        sides.includes(side) ? arrowTemplate(boardWindow, side) : null,
      )}
      <p dir="auto">${textTemplate(translator, [phrase('inView', inView)])}</p>
    </div>`,
});

export function showEdges({ store, boardWindow, show }: FeatureHost): void {
  let shown = '';
  function follow(): void {
    const edges = edgesOf(boardWindow);
    const key = JSON.stringify(edges);
    if (key !== shown) show(edges && edgesLayer(boardWindow, edges));
    shown = key;
  }
  boardWindow.onMeasure(follow);
  // Other controls may move the board, and another board may have the same box.
  store.subscribe(({ type }) => {
    if (type === 'move') return;
    requestAnimationFrame(() => {
      boardWindow.measure();
      follow();
    });
  });
  // In the next frame, so that the page is laid out once.
  requestAnimationFrame(boardWindow.measure);
}
