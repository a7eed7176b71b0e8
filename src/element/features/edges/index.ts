// Shows on which sides a board that scrolls has more, and which rows and columns are in view.
import { html } from 'lit';
import { phrasesOf } from '../../text/translator.js';
import { styleSheet } from '../../view/styles.js';
import { textTemplate } from '../../view/text-template.js';
import type { FeatureHost } from '../types.js';
import css from './edges.css?inline';
import { EDGES_ENGLISH } from './english.js';

export const styles = styleSheet(css);
const phrase = phrasesOf(EDGES_ENGLISH);

export function create({ store, window, show }: FeatureHost): true {
  let shown = '';
  function follow(): void {
    const { board } = window;
    const { rows = 0, columns = 0 } = store.state ?? {};
    if (!board) return show(null);
    const {
      offsetTop,
      offsetLeft,
      clientWidth,
      clientHeight,
      scrollTop,
      scrollLeft,
      scrollWidth,
      scrollHeight,
    } = board;
    const pitch = (board.firstElementChild as HTMLElement).offsetHeight / rows;
    const more = {
      top: scrollTop,
      left: scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
    };
    const sides = Object.entries(more).flatMap(([side, pixels]) => (pixels > 1 ? side : []));
    const inView = {
      top: Math.round(scrollTop / pitch) + 1,
      bottom: Math.min(rows, Math.round((scrollTop + clientHeight) / pitch)),
      left: Math.round(scrollLeft / pitch) + 1,
      right: Math.min(columns, Math.round((scrollLeft + clientWidth) / pitch)),
    };
    const box = `top:${offsetTop}px;left:${offsetLeft}px;width:${clientWidth}px;height:${clientHeight}px`;
    const key = JSON.stringify([sides, inView, box]);
    if (key === shown) return;
    shown = key;
    // A screen reader has each cell's own row and column.
    show(
      sides.length === 0
        ? null
        : {
            decoration: (translator) =>
              html`<div class="edges" aria-hidden="true" .style=${box}>
                ${sides.map((side) => html`<i class=${side}></i>`)}
                <p dir="auto">${textTemplate(translator, [phrase('inView', inView)])}</p>
              </div>`,
          },
    );
  }
  window.onMeasure = follow;
  // The toolbar may wrap differently, and another board may have the same box.
  store.subscribe(({ cause }) => {
    const over = /won|lost/.test(store.state?.status ?? 'lost');
    if (over || cause !== 'move') requestAnimationFrame(follow);
  });
  // In the next frame, so that the page is laid out once.
  requestAnimationFrame(follow);
  return true;
}
