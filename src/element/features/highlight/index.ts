// A page's own outlines and caption.
import type { Cell } from '../../../engine/types.js';
import { CLUE_MARK, overlayOf } from '../coach/marks.js';
import type { FeatureHost } from '../types.js';

export { styles } from '../coach/marks.js';

interface Highlight {
  /** `text` is whatever the page passed. `until` aborts when the position changes. */
  show(cells: Cell[], text: unknown, until: AbortSignal): void;
}

export const create = ({ show, boardWindow }: FeatureHost): Highlight => ({
  show(cells, text, until) {
    if (until.aborted) return;
    const overlay = overlayOf(cells.map((cell) => [cell, CLUE_MARK]));
    const words = String(text);
    const message = text ? () => ({ detail: [() => words], whole: true }) : undefined;
    show(cells.length > 0 || message ? { overlay, message } : null, until);
    boardWindow.scrollTo(cells);
  },
});
