import { isAbsent } from '../../../engine/values.js';
import { dayOf, todayOn } from '../../daily/schedule.js';
import type { GameStore } from '../../store/game-store.js';
import { hasMenu } from '../../store/page-settings.js';
import type { Session } from '../../store/session.js';
import type { PageOptions } from '../../store/setup.js';

/** Null unless a daily puzzle is on the board. */
export const shownDay = ({ error, round }: Session): string | null =>
  !error && round.kind !== 'loaded' ? dayOf(round.setup) : null;

/** Null for whichever is today. */
const dateIn = ({ date }: PageOptions): string | null =>
  isAbsent(date) ? null : String(date).trim();

/** The day that the player or the page has asked for. */
export const fixedDay = ({ page, choices }: Session): string | null =>
  dateIn(choices.board ?? page.boardOptions);

/** The puzzle on the board is another day's than today's. */
export function isOtherDay(session: Session): boolean {
  const day = shownDay(session);
  return day !== null && day !== todayOn(session.page);
}

/** With no calendar to come back by, the player stays on the day that the page has set. */
export function offersToday(session: Session): boolean {
  const { page } = session;
  const mayLeave = hasMenu(page) || dateIn(page.boardOptions) !== shownDay(session);
  return isOtherDay(session) && !page.readOnly && mayLeave;
}

/** Goes to a day's puzzle as it was left. Today's gives way to the next day's in turn. */
export function openDay(store: GameStore, day: string = todayOn(store.session.page)): void {
  const date = day === todayOn(store.session.page) ? null : day;
  store.dispatch({ type: 'open', choice: { date } });
}
