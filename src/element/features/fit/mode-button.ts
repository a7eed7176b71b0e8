import type { FeatureHost } from '../../shared/host.js';
import { frameOf } from './frame.js';
import { phrase } from './words.js';

/**
 * At the foot of the card the mode button shows the other mode too. The styles draw that word, since
 * the button's name and state say it all to a screen reader.
 */
export function showBothModes(host: FeatureHost): void {
  const { element, language } = host;
  const name = (): void => {
    const button = frameOf(host)?.querySelector<HTMLElement>('[part~=mode]');
    const otherMode = phrase('openMode')(language.translator);
    if (button && button.dataset.otherMode !== otherMode) button.dataset.otherMode = otherMode;
  };
  element.addController({ hostUpdated: name });
}
