// The `fit` attribute: the card fills its box, and the game behaves as an app in it.
import type { FeatureHost } from '../../shared/host.js';
import { keepPlace } from '../../shared/keep-place.js';
import { disconnectOnAbort, whileConnected } from '../../view/while-connected.js';
import { Fit } from './fit.js';
import { floatMessage } from './floating-message.js';
import { showBothModes } from './mode-button.js';
import { takePageKeys } from './page-keys.js';
import { listenForZoom } from './zoom-input.js';
import { Zoom } from './zoom.js';

export function create(host: FeatureHost): void {
  const { element } = host;
  const zoom = new Zoom(host);
  const { arrange, onUpdate } = new Fit(host, zoom);
  keepPlace(host);
  whileConnected(element, (signal, hostWindow) => {
    const observe = (): void => {
      if (signal.aborted) return;
      observer.observe(element);
      const toolbar = element.renderRoot.querySelector('[part=toolbar]');
      if (toolbar) observer.observe(toolbar);
    };
    const observer = new hostWindow.ResizeObserver(() => {
      if (!arrange()) return;
      // Our own change of height would count as a loop if it were observed in this frame.
      observer.disconnect();
      hostWindow.requestAnimationFrame(observe);
    });
    observe();
    disconnectOnAbort(observer, signal);
    hostWindow.addEventListener('resize', arrange, { signal });
  });
  element.addController({ hostUpdated: onUpdate });
  showBothModes(host);
  floatMessage(host);
  listenForZoom(host, zoom);
  takePageKeys(host);
}
