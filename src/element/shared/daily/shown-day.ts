import type { GameStore } from '../../store/game-store.js';
import { hasMenu } from '../../store/page-settings.js';

/** Null unless a daily puzzle is on the board. */
export const shownDay = (store: GameStore): string | null =>
  store.state && store.round.kind === 'daily' ? store.round.setup.day : null;

/** The puzzle on the board is another day's than today's. */
export function isOtherDay(store: GameStore): boolean {
  const day = shownDay(store);
  return day !== null && day !== store.today;
}

/** With no calendar to come back by, the player stays on the day that the page has set. */
export const offersToday = (store: GameStore): boolean =>
  isOtherDay(store) && !store.page.readOnly && (store.page.date === null || hasMenu(store.page));
