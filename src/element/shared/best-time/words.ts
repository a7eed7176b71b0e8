import { hasMenu } from '../../store/page-settings.js';
import type { Session } from '../../store/session.js';
import { repeats } from '../../store/setup.js';
import { phrasesOf, type Text } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { timeValues } from '../../view/messages.js';
import { BEST_TIME_ENGLISH } from './english.js';

const phrase = phrasesOf(BEST_TIME_ENGLISH);

export const bestTime = (session: Session): Text | null =>
  session.bestMs === null ? null : phrase('best', timeValues(session, session.bestMs));

/** What a win has done for the best time, where the element keeps times. */
export function bestTimeAfterWin(session: Session): Sentences {
  const { game, isNewBest, page, round } = session;
  const keepsTimes = page.storageKey !== null || hasMenu(page);
  const missesRecord = keepsTimes && game.state.assisted && !repeats(game.settings);
  const why = phrase(round.isRetry ? 'noRecordAgain' : 'noRecord');
  return [missesRecord && why, isNewBest ? phrase('record') : bestTime(session)];
}
