// The usual instructions say that a wrong move ends the game, which is not always so here.
import type { FeatureHost } from '../../shared/host.js';
import { isForgiving } from '../../store/round.js';
import { isInPlay } from '../../store/session.js';
import type { Sentences } from '../../view/layers.js';
import { howToFlag } from '../../view/messages.js';
import { phrase } from './words.js';

export function replaceInstructions({ store, announcer, device }: FeatureHost): void {
  const show = announcer.newLayer();
  const instructions = (): Sentences | undefined => {
    const { session } = store;
    const { page, game, mode, round } = session;
    if (!(page.practice || isForgiving(round)) || page.readOnly || !isInPlay(session))
      return undefined;
    if (page.practice && mode === 'flag' && game.settings.rules === 'spam')
      return [phrase('practiceDefuse')];
    const isNew = game.state.status === 'ready' || game.awaitedStart;
    return isNew
      ? [
          phrase(page.practice ? 'practiceHelp' : 'forgivingHelp'),
          howToFlag(session, device.current),
        ]
      : undefined;
  };
  show({ instructions });
}
