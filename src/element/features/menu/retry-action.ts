import type { FeatureHost } from '../../shared/host.js';
import { panelPhrase, type PanelButton } from '../../shared/panel/pieces.js';

/** Undefined before the first move, when there is nothing to play again. */
export function retryAction({ store, pressControl }: FeatureHost): PanelButton | undefined {
  if (store.session.game.state.status === 'ready') return undefined;
  return { label: panelPhrase('playAgain'), press: pressControl.bind(null, 'retry') };
}
