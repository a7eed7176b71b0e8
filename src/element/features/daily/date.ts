import { today } from '../../../engine/settings.js';
import type { GameStore } from '../../store/game-store.js';
import type { Text } from '../../text/translator.js';

/** Null unless a daily puzzle is on the board. */
export const shownDay = (store: GameStore): string | null =>
  store.state && store.round.kind === 'daily' ? store.round.setup.day : null;

/** Another day's puzzle has come since. */
export const isStale = (store: GameStore): boolean =>
  shownDay(store) !== null && shownDay(store) !== today(store.page.boardOptions.timeZone);

/** Making one is slow, and the date is drawn at every move. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export const dateText =
  (day: string): Text =>
  ({ locale = 'en' }) => {
    const format =
      dateFormats.get(locale) ??
      new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
    dateFormats.set(locale, format);
    return format.format(new Date(day));
  };
