// What the element is to a form around it.
import { isOver } from '../../engine/status.js';
import { isOn } from '../../engine/values.js';
import type { GivenSettings } from '../store/page-settings.js';
import { phrase } from '../text/phrases.js';
import type { CardView } from './card-view.js';

/** By its own attribute or a fieldset's. A server's elements cannot be asked. */
export const isDisabled = (element: Element): boolean =>
  element.isConnected && element.matches(':disabled');

/** The player can look, but not move. */
export const isLocked = ({ element, store }: Pick<CardView, 'element' | 'store'>): boolean =>
  store.session.page.readOnly || isDisabled(element);

/**
 * Keeps the validity current, before any listener hears of a change. A form is never sent without
 * the code of a finished game, which it may have to wait for.
 */
export function keepValidity(
  view: CardView,
  settings: GivenSettings,
  hasCode: () => boolean,
): void {
  const { element, store, language } = view;
  const report = (): void => {
    const { error, game } = store.session;
    const { status } = game.state;
    const awaitsWin = isOn(settings.required) && (error !== null || status !== 'won');
    const valueMissing = awaitsWin || (isOver(status) && Boolean(settings.name) && !hasCode());
    const message =
      valueMissing && phrase(awaitsWin ? 'winFirst' : 'loadFailed')(language.translator);
    // The browser gives this the focus. On a cell, a second Enter would play a move.
    const frame = valueMissing
      ? element.shadowRoot?.querySelector<HTMLElement>('[part=frame]')
      : null;
    if (frame) frame.tabIndex = -1;
    element.attachInternals().setValidity({ valueMissing }, message || ' ', frame ?? undefined);
  };
  store.subscribe(report);
  element.addController({ hostUpdated: report });
}
