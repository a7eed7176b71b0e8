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
      break;
    case 'odds':
      features.start('odds', (odds) => odds.toggle());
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
