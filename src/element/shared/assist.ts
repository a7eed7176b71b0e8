import type { FeatureHost } from './host.js';

/** The game is marked at once; the page hears of it when the advice is drawn. */
export async function markAssisted({ store, element }: FeatureHost): Promise<void> {
  store.dispatch({ type: 'assist' });
  if (element.isConnected) await element.updateComplete;
  store.dispatch({ type: 'hint' });
}
