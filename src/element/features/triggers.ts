import type { GameReader } from '../../engine/reader.js';
import type { FeatureLoader } from './loader.js';

export const dealerFor = ({ settings }: GameReader): 'deal' | 'hard' =>
  settings.difficulty === 'hard' ? 'hard' : 'deal';

/** Starts the features that the game itself calls for, with no button pressed. */
export function loadWhenNeeded(features: FeatureLoader): void {
  const { store } = features.parts;
  store.subscribe(({ cause }) => {
    const { state, config } = store;
    if (!state) return;
    if (config.storageKey) features.require('autosave');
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
