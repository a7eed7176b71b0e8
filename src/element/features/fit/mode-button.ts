// At the foot of the card, the mode button is a switch that shows both modes.
import type { FeatureHost } from '../../shared/host.js';
import { frameOf } from './frame.js';
import { phrase } from './words.js';

/** The share of its width, at the end that is on, that takes no press. Its middle still switches. */
const IDLE_END = 0.4;

function isOnLitEnd(button: Element, { clientX }: MouseEvent): boolean {
  const { left, right, width } = button.getBoundingClientRect();
  const isRightToLeft = getComputedStyle(button).direction === 'rtl';
  const isLitOnRight = (button.getAttribute('aria-pressed') === 'true') !== isRightToLeft;
  return (isLitOnRight ? right - clientX : clientX - left) < IDLE_END * width;
}

/** A player who presses Reveal to be sure of it must not get Defuse. */
function keepLitMode(event: MouseEvent): void {
  const button = (event.target as Element).closest('.docked [part~=mode]');
  if (!button || event.detail === 0 || !isOnLitEnd(button, event)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function showBothModes(host: FeatureHost): void {
  const { element, language } = host;
  // The styles draw this word, since the button's name and state say it all to a screen reader.
  const nameOtherMode = (): void => {
    const button = frameOf(host)?.querySelector<HTMLElement>('[part~=mode]');
    const otherMode = phrase('openMode')(language.translator);
    if (button && button.dataset.otherMode !== otherMode) button.dataset.otherMode = otherMode;
  };
  element.addController({ hostUpdated: nameOtherMode });
  element.renderRoot.addEventListener('click', keepLitMode as EventListener, { capture: true });
}
