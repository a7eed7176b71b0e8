import { isOver } from '../../engine/status.js';
import type { Move } from '../../engine/types.js';
import type { MoveSource } from '../store/types.js';
import type { InfoKey } from '../input/keys.js';
import type { Button } from '../view/toolbar-template.js';
import type { FeatureLoader } from './loader.js';

/** What each button and key does: a command to the store, or a call to a feature. */
export function pressButton(
  button: Button | InfoKey,
  features: FeatureLoader,
): Promise<unknown> | void {
  const store = features.parts.store.sync();
  if (!store.state) return;
  switch (button) {
    case 'hint':
      if (store.inPlay) features.start('coach', (coach, signal) => coach.showHint(signal, true));
      else if (isOver(store.state.status)) pressButton('review', features);
      break;
    case 'review':
      features.start('review', (review, signal) => review.toggle(signal));
      break;
    case 'share':
    case 'menu':
      features.start(button, (feature) => feature.press());
      break;
    case 'odds':
      if (!isOver(store.state.status)) features.start('odds', (odds) => odds.toggle());
      break;
    case 'mode':
      store.dispatch({ type: 'toggle-mode' });
      break;
    case 'pause':
      store.dispatch({ type: store.state.paused ? 'resume' : 'pause' });
      break;
    case 'undo':
    case 'take-back':
      store.dispatch({ type: store.history.previous ? 'take-back' : 'undo' });
      break;
    case 'new':
      store.dispatch({ type: button, byPlayer: true });
      break;
    default:
      return features.start('keys', (keys) => keys[button]());
  }
}

/** Plays a move that the player made on the board. Returns whether it changed anything at once. */
export function playByHand(move: Move, source: MoveSource, features: FeatureLoader): boolean {
  const { store, announcer } = features.parts;
  if (store.config.readOnly || announcer.layers.top('blocks')?.(move)) return false;
  if (!store.config.practice) return store.dispatch({ type: 'move', move, source });
  features.track(features.start('practice', (practice) => practice.attempt(move, source)));
  return true;
}
