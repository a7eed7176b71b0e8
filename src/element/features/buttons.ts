import type { Button } from '../view/toolbar-template.js';
import type { FeatureLoader } from './loader.js';

/** What each button does: a command to the store, or a call to a feature. */
export function pressButton(button: Button, features: FeatureLoader): void {
  const store = features.parts.store.sync();
  if (!store.state) return;
  switch (button) {
    case 'hint':
      if (store.inPlay) features.start('coach', (coach, signal) => coach.showHint(signal));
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
    default:
      store.dispatch({ type: button });
  }
}
