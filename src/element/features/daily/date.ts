import { today } from '../../../engine/settings.js';
import type { GameStore } from '../../store/game-store.js';
import { hasMenu } from '../../store/page-settings.js';
import type { Text } from '../../text/translator.js';

/** Null unless a daily puzzle is on the board. */
export const shownDay = (store: GameStore): string | null =>
  store.state && store.round.kind === 'daily' ? store.round.setup.day : null;

export const todayOf = ({ page }: GameStore): string => today(page.boardOptions.timeZone);

/** The puzzle on the board is another day's than today's. */
export function isOtherDay(store: GameStore): boolean {
  const day = shownDay(store);
  return day !== null && day !== todayOf(store);
}

/** With no calendar to come back by, the player stays on the day that the page has set. */
export const offersToday = (store: GameStore): boolean =>
  isOtherDay(store) && !store.page.readOnly && (store.page.date === null || hasMenu(store.page));

/** Gives the function that words a day with these parts. */
export function dayFormat(parts: Intl.DateTimeFormatOptions): (day: string) => Text {
  // Making one is slow, and the date is drawn at every move.
  const formats = new Map<string, Intl.DateTimeFormat>();
  const options = { ...parts, timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  return (day) =>
    ({ locale = 'en' }) => {
      const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, options);
      formats.set(locale, format);
      return format.format(new Date(day));
    };
}

export const dateText = dayFormat({ dateStyle: 'medium' });
