import { stateOf } from '../store/session.js';
import type { CardView } from './card-view.js';
import { showsGauge } from './toolbar-template.js';
import { disconnectOnAbort, whileConnected } from './while-connected.js';

/** Safari before 17.4 has no `checkVisibility`. */
const isRendered = (box: Partial<Element> & Pick<Element, 'getClientRects'>): boolean =>
  box.checkVisibility?.() ?? box.getClientRects().length > 0;

/** Tells the store whether the game is shown, and draws the clock each second while it is seen. */
export function runClock({ element, store, screenWatch }: CardView): void {
  whileConnected(element, (signal, hostWindow) => {
    let rendered = true;
    const follow = (): void => {
      const visible = rendered && hostWindow.document.visibilityState === 'visible';
      store.dispatch({ type: 'visibility', visible });
      element.requestUpdate();
    };
    const checkRendered = (): void => {
      const before = rendered;
      rendered = isRendered(element.renderRoot.firstElementChild ?? element);
      if (rendered !== before) follow();
    };
    // What a closed `details` holds keeps its size, and what is off the screen crosses no edge.
    for (const Observer of [hostWindow.ResizeObserver, hostWindow.IntersectionObserver]) {
      const observer = new Observer(checkRendered);
      observer.observe(element);
      disconnectOnAbort(observer, signal);
    }
    const leave = (): void => {
      store.dispatch({ type: 'visibility', visible: false });
    };
    hostWindow.document.addEventListener('visibilitychange', follow, { signal });
    hostWindow.addEventListener('pageshow', follow, { signal });
    hostWindow.addEventListener('pagehide', leave, { signal });
    signal.addEventListener('abort', leave);
    follow();
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  const redraw = (): void => {
    element.requestUpdate();
  };
  const schedule = (): void => {
    clearTimeout(timer);
    const state = stateOf(store.session);
    if (state?.status !== 'playing' || state.paused || !showsGauge(store.session, 'clock')) return;
    if (element.isConnected && screenWatch.isNear && !element.ownerDocument.hidden) {
      timer = setTimeout(redraw, 1000 - (state.elapsedMs % 1000));
    }
  };
  element.addController({ hostUpdated: schedule, hostDisconnected: schedule });
}
