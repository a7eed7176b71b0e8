import type { Interceptor } from '../input/interceptors.js';
import { asSweeperError } from '../store/sweeper-error.js';
import type { FeatureLoader } from './loader.js';
import { checksMoves } from './table.js';

/** Under `practice` or `forgiving`, the player's moves wait for the code that judges them. */
export const checkingInterceptor = (features: FeatureLoader): Interceptor => ({
  move(move, source) {
    const { store } = features.parts;
    const { game } = store.session;
    if (!checksMoves(store.session)) return undefined;
    const playUnchecked = (failure: unknown): void => {
      const error = asSweeperError(failure);
      if (error.code !== 'load-failed' || !store.holds(game)) return;
      // A move that nothing can check is better than a board that takes none.
      store.dispatch({ type: 'move', move, source });
      store.dispatch({ type: 'report', error });
    };
    features.track(
      features
        .use('checking', (checking) => checking.attempt(game, move, source))
        .catch(playUnchecked),
    );
    return true;
  },
});
