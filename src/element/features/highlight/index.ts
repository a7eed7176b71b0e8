// A page's own outlines and caption.
import type { Cell } from '../../../engine/types.js';
import type { FeatureHost } from '../../shared/host.js';
import { phrasesOf } from '../../text/translator.js';
import type { Mark, Overlay } from '../../view/layers.js';
import { styleSheet } from '../../view/styles.js';
import { HIGHLIGHT_ENGLISH } from './english.js';
import css from './highlight.css?inline';

export const styles = styleSheet(css);
const phrase = phrasesOf(HIGHLIGHT_ENGLISH);

const MARK: Mark = {
  part: 'cell-clue cell-highlight',
  name: (state) => phrase('markHighlight', { state }),
};

interface Highlight {
  /** `text` is whatever the page passed. `until` aborts when the position changes. */
  show(cells: Cell[], text: unknown, until: AbortSignal): void;
}

export const create = ({ show, boardWindow }: FeatureHost): Highlight => ({
  show(cells, text, until) {
    if (until.aborted) return;
    const places = new Set(cells.map(({ row, column }) => `${row},${column}`));
    const overlay: Overlay = (row, column) => (places.has(`${row},${column}`) ? MARK : undefined);
    const words = String(text);
    const message = text ? () => ({ detail: [() => words], whole: true }) : undefined;
    show(cells.length > 0 || message ? { overlay, message } : null, until);
    boardWindow.scrollTo(cells);
  },
});
