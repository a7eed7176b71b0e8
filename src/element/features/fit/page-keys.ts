// Where the game is the whole page, its keys work before it has the focus.
import { commandFor } from '../../input/keys.js';
import { forwardKey } from '../../shared/forward-key.js';
import type { FeatureHost } from '../../shared/host.js';
import { overflows } from '../../view/board-window.js';
import { topmost } from '../../view/modals.js';
import { whileConnected, type HostWindow } from '../../view/while-connected.js';

/** Of the window's height, which leaves room for a header, and of the width of the page's content. */
const LEAST_SHARE = { height: 2 / 3, width: 0.9 };

function isWholePage(element: HTMLElement, { document, innerHeight }: HostWindow): boolean {
  const { width, height } = element.getBoundingClientRect();
  const { clientWidth } = element.closest('main') ?? document.body;
  const fills =
    height >= innerHeight * LEAST_SHARE.height && width >= clientWidth * LEAST_SHARE.width;
  // The arrows and Space of a page that scrolls are its own.
  return fills && !overflows(document.documentElement);
}

export function takePageKeys(host: FeatureHost): void {
  const { element, store, modals, cursor } = host;
  whileConnected(element, (signal, hostWindow) => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { fit, readOnly } = store.session.page;
      const isFree = event.target === hostWindow.document.body && !event.defaultPrevented;
      if (!isFree || !fit || readOnly || topmost(modals, 'panel')) return;
      if (!commandFor(event, () => 0) || !isWholePage(element, hostWindow)) return;
      cursor.focus({ focusVisible: true });
      forwardKey(host, event);
    };
    hostWindow.addEventListener('keydown', onKeyDown, { signal });
  });
}
