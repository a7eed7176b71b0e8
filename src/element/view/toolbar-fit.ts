// Trades the toolbar's labels for icons until all of it fits. Its rows are set by toolbar.css
// alone, so nothing here can move the board.
import type { CardView } from './card-view.js';
import { disconnectOnAbort, whileConnected } from './while-connected.js';

/** Each saving is added to those before it. toolbar.css says what they do. */
const SAVINGS = ['snug', 'icons', 'mode-icon', 'bare-gauges'];

const isCut = (element: Element): boolean => element.scrollWidth > element.clientWidth;

function fit(toolbar: Element): void {
  const pieces = [...toolbar.querySelectorAll('.gauges, bdi')];
  toolbar.classList.remove(...SAVINGS);
  for (const saving of SAVINGS) {
    if (!pieces.some(isCut)) break;
    toolbar.classList.add(saving);
  }
  for (const button of toolbar.querySelectorAll('button')) {
    const isIcon = button.querySelector('bdi')?.offsetParent === null;
    if (isIcon) button.title = button.textContent;
    else button.removeAttribute('title');
  }
}

export function fitToolbar({ element, screenWatch }: CardView): void {
  const find = (selector: string): Element | null => element.renderRoot.querySelector(selector);
  let observer: ResizeObserver | undefined;
  let fitted = '';

  const refit = (): void => {
    const toolbar = find('[part=toolbar]');
    if (toolbar) fit(toolbar);
  };
  whileConnected(element, (signal, hostWindow) => {
    observer = new hostWindow.ResizeObserver(refit);
    disconnectOnAbort(observer, signal);
    fitted = '';
  });
  element.addController({
    hostUpdated() {
      // All digits are equally wide.
      const content = find('[part=toolbar]')?.textContent.replace(/\d/g, '0') ?? '';
      if (content === fitted || !element.isConnected) return;
      fitted = content;
      // The ruler changes size with the toolbar's width and font, and never with the savings.
      const ruler = find('.ruler');
      observer?.disconnect();
      if (ruler) observer?.observe(ruler);
      // One of many games leaves it to the observer, so that one layout serves them all.
      if (!screenWatch.deferred) refit();
    },
  });
}
