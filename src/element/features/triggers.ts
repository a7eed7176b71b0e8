import type { GameReader } from '../../engine/reader.js';
import type { FeatureLoader } from './loader.js';

export const dealerFor = ({ settings }: GameReader): 'deal' | 'hard' =>
  settings.difficulty === 'hard' ? 'hard' : 'deal';

/** Starts the features that the game itself calls for, with no button pressed. */
export function loadWhenNeeded(features: FeatureLoader): void {
  const { store, window } = features.parts;
  // The board works without them, so a failure to load is not worth a message.
  window.onMeasure = (overflows) => overflows && features.require('edges', true);
  store.subscribe(({ cause }) => {
    const { state, config } = store;
    if (!state) return;
    if (config.storageKey) features.require('autosave');
    if (config.fit) features.require('fit');
    if (config.isDaily) features.require('daily', true);
    if (config.controls.includes('share') && state.status !== 'ready')
      features.require('share', true);
    if (config.practice) features.require('practice');
    // Fetched now so that the first click is instant. That click reports a failure.
    if ((cause === 'new' || cause === 'restore') && store.game.awaitsDeal) {
      features.load(dealerFor(store.game)).catch(() => {});
    }
    if (
      (cause === 'move' || cause === 'restore') &&
      state.status === 'lost' &&
      config.controls.includes('hint')
    ) {
      features.start('review', (review, signal) => review.showVerdict(signal));
    }
  });
}
