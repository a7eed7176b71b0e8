// Trades the toolbar's labels for icons until all of it fits. Its rows are set by toolbar.css
// alone, so nothing here can move the board.
import type { CardView } from './card-view.js';
import { disconnectOnAbort, whileConnected } from './while-connected.js';

/** Each saving is added to those before it. */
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
  let observer: ResizeObserver | undefined;
  let fittedContent = '';
  let fittedSize = '';

  /** The ruler changes size with the toolbar's width and font, and never with the savings. */
  const findRuler = (): HTMLElement | null => element.renderRoot.querySelector('.ruler');
  const refit = (): void => {
    const ruler = findRuler();
    if (!ruler?.parentElement) return;
    const { width, height } = getComputedStyle(ruler);
    if (fittedSize === `${width} ${height}`) return;
    fittedSize = `${width} ${height}`;
    fit(ruler.parentElement);
  };
  whileConnected(element, (signal, hostWindow) => {
    observer = new hostWindow.ResizeObserver(refit);
    disconnectOnAbort(observer, signal);
    fittedContent = '';
  });
  element.addController({
    hostUpdated() {
      // Fitting takes a layout, which a game far from the screen can do without.
      if (!element.isConnected || screenWatch.deferred) return;
      const ruler = findRuler();
      // All digits are equally wide.
      const content = ruler?.parentElement?.textContent.replace(/\d/g, '0') ?? '';
      if (content === fittedContent) return;
      fittedContent = content;
      fittedSize = '';
      observer?.disconnect();
      if (ruler) observer?.observe(ruler);
      refit();
    },
  });
}
