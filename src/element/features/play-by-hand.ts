import type { Move } from '../../engine/types.js';
import { asSweeperError } from '../shared/sweeper-error.js';
import type { MoveSource } from '../store/types.js';
import type { FeatureLoader } from './loader.js';

async function playInPractice(
  move: Move,
  source: MoveSource,
  features: FeatureLoader,
): Promise<void> {
  const { store } = features.parts;
  const { game } = store;
  const failure = await features.load('practice').then(() => null, asSweeperError);
  if (!store.holds(game)) return;
  if (!failure) {
    await features.start('practice', (practice) => practice.attempt(move, source));
    return;
  }
  // A move that nothing can check is better than a board that takes none.
  store.dispatch({ type: 'move', move, source });
  store.dispatch({ type: 'report', error: failure });
}

function play(move: Move, source: MoveSource, features: FeatureLoader): boolean {
  const { store } = features.parts;
  if (!store.page.practice) return store.dispatch({ type: 'move', move, source });
  features.track(playInPractice(move, source, features));
  return true;
}

/** Plays a move that the player made on the board. Returns whether it changed anything at once. */
export function playByHand(move: Move, source: MoveSource, features: FeatureLoader): boolean {
  const { store, layers } = features.parts;
  if (store.page.readOnly || layers.top('blocks')?.(move)) return false;
  const { game } = store;
  const moves = layers.top('expands')?.(move) ?? [move];
  // A listener may cancel one of them, or start another game.
  return moves.every((each) => store.holds(game) && play(each, source, features));
}
