// The usual instructions say that a wrong defuse ends the game, which is false in practice.
import type { FeatureHost } from '../../shared/host.js';
import { isInPlay } from '../../store/session.js';
import type { Sentences } from '../../view/layers.js';
import { howToFlag } from '../../view/messages.js';
import { phrase } from './words.js';

export function replaceInstructions({ store, announcer, device }: FeatureHost): void {
  const show = announcer.newLayer();
  const instructions = (): Sentences | undefined => {
    const { session } = store;
    const { page, game, mode } = session;
    if (!page.practice || page.readOnly || !isInPlay(session)) return undefined;
    if (mode === 'flag' && game.settings.rules === 'spam') return [phrase('practiceDefuse')];
    const isNew = game.state.status === 'ready' || game.awaitedStart;
    return isNew ? [phrase('practiceHelp'), howToFlag(session, device.current)] : undefined;
  };
  show({ instructions });
}
