import { render } from 'lit';
import type { FeatureHost } from '../../shared/host.js';
import { textTemplate } from '../../view/text-template.js';
import { frameOf } from './frame.js';
import { phrase } from './words.js';

/** At the foot of the card the mode button names the other mode too. It stays the one button. */
export function showBothModes(host: FeatureHost): void {
  const { element, language, boardWindow } = host;
  const otherMode = element.ownerDocument.createElement('span');
  otherMode.className = 'other-mode';
  // The button's own name and state say it all.
  otherMode.setAttribute('aria-hidden', 'true');
  const follow = (): void => {
    const button = frameOf(host)?.querySelector('.docked [part~=mode]');
    if (!button) {
      otherMode.remove();
      return;
    }
    render(textTemplate(language.translator, [phrase('openMode')]), otherMode);
    if (otherMode.parentElement !== button) button.prepend(otherMode);
  };
  element.addController({ hostUpdated: follow });
  boardWindow.onMeasure(follow);
}
