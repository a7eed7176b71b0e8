import { todayOn } from '../../daily/schedule.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { tallyName } from '../../storage/names.js';
import type { Session } from '../../store/session.js';
import { outcomeOn } from '../records/days.js';
import { daysOf } from '../records/read.js';
import { readTallies } from '../records/stored-tallies.js';
import { isOnPage, openYesterday } from './kept-days.js';
import { shownDay } from './shown-day.js';

/** Yesterday, if today's puzzle is on the board and yesterday's first attempt can be finished. */
export function yesterdayToFinish(session: Session, storage: GameStorage): string | null {
  const { page, round } = session;
  if (shownDay(session) !== todayOn(page) || page.readOnly) return null;
  const game = openYesterday(page, storage, tallyName(round.setup)).find((each) =>
    isOnPage(page, each),
  );
  return game && !outcomeOn(daysOf(session, readTallies(storage)), game.day) ? game.day : null;
}
