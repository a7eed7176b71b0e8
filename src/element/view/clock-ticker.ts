import type { CardView } from './card-view.js';
import { whileConnected } from './while-connected.js';

/** Tells the store whether its page is shown, and draws the clock each second while it is seen. */
export function runClock({ element, store, screenWatch }: CardView): void {
  whileConnected(element, (signal, hostWindow) => {
    const follow = (): void => {
      store.dispatch({
        type: 'visibility',
        visible: hostWindow.document.visibilityState === 'visible',
      });
      element.requestUpdate();
    };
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
    const { state } = store;
    if (state?.status !== 'playing' || state.paused || !store.page.controls.includes('clock'))
      return;
    if (element.isConnected && screenWatch.isNear && !element.ownerDocument.hidden) {
      timer = setTimeout(redraw, 1000 - (state.elapsedMs % 1000));
    }
  };
  element.addController({ hostUpdated: schedule, hostDisconnected: schedule });
}
