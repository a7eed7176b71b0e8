// Asks before a first attempt is given up, since that loses the day.
import { canAddToStreak, dayOf, todayOn } from '../../daily/schedule.js';
import type { Interceptor } from '../../input/interceptors.js';
import { fixedDay, shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase as phrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import type { Question } from '../../shared/panel/types.js';
import { readDayResult, readTotals } from '../../shared/records/read.js';
import { willCount, type Round } from '../../store/round.js';
import type { Session } from '../../store/session.js';
import type { ControlName } from '../../store/types.js';
import { topmost } from '../../view/modals.js';

/** After midnight, New Game goes to today's puzzle and leaves this one as it is. */
function restarts(control: ControlName, session: Session): boolean {
  if (control === 'new') return (fixedDay(session) ?? todayOn(session.page)) === shownDay(session);
  return control === 'retry';
}

/** It is under way, and will be the result of the day that is on show. */
function isFirstAttempt(host: FeatureHost, round: Round): boolean {
  const day = shownDay(host.store.session);
  const counts = day !== null && dayOf(round.setup) === day && willCount(round);
  return counts && round.game.state.status === 'playing' && !readDayResult(host);
}

export class RestartWarning implements Interceptor {
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    const remind = host.announcer.newLayer();
    host.store.subscribe(({ type }, { previous }) => {
      if (type !== 'replace' && type !== 'move') return;
      const isAtStake = previous && isFirstAttempt(host, previous.round);
      remind(isAtStake ? { warning: phrase('restartReminder') } : null);
    });
  }

  readonly control = (control: ControlName, proceed: () => void): boolean => {
    const { store, modals } = this.#host;
    if (!restarts(control, store.session)) return false;
    // Another tab may have begun the attempt, or ended it.
    store.dispatch({ type: 'refresh' });
    if (!isFirstAttempt(this.#host, store.sync().round)) return false;
    this.#host.ask(topmost(modals, 'soleControl') ?? control, this.#question(proceed));
    return true;
  };

  #question(proceed: () => void): Question {
    const { page, round } = this.#host.store.session;
    const isAtStake = round.onTime && canAddToStreak(page, dayOf(round.setup) ?? '');
    const count = isAtStake ? readTotals(this.#host).streak : 0;
    return {
      title: phrase('restartTitle'),
      warning: [phrase('restartLoses'), count > 0 && phrase('restartEndsStreak', { count })],
      keep: phrase('restartKeep'),
      goOn: phrase('restartAnyway'),
      proceed,
    };
  }
}
