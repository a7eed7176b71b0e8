// A page's own outlines and caption.
import type { Cell } from '../../../engine/types.js';
import { CLUE_MARK, overlayOf } from '../coach/marks.js';
import type { FeatureHost } from '../types.js';

export { styles } from '../coach/marks.js';

export const create =
  ({ show, window }: FeatureHost) =>
  (cells: Cell[], text: string | undefined, signal: AbortSignal): void => {
    if (signal.aborted) return;
    const overlay = overlayOf(cells.map((cell) => [cell, CLUE_MARK]));
    const message = text ? () => ({ detail: [() => String(text)], whole: true }) : undefined;
    show(cells.length > 0 || text ? { overlay, message } : null, signal);
    window.scrollTo(cells);
  };
