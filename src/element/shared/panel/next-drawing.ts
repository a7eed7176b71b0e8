import type { ReactiveElement } from 'lit';

/** Unlike `updateComplete`, it does not wait for a deal, or for code that is still loading. */
export const nextDrawing = (element: ReactiveElement): Promise<void> =>
  new Promise((resolve) => {
    const once = {
      hostUpdated() {
        element.removeController(once);
        resolve();
      },
    };
    element.addController(once);
    element.requestUpdate();
  });
