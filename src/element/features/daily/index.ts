// Shows the day of a daily puzzle, offers yesterday's unfinished game, and moves on to the next day.
import { html } from 'lit';
import { isOver } from '../../../engine/status.js';
import { todayOn } from '../../daily/schedule.js';
import { dateText } from '../../shared/daily/date-text.js';
import { MINUTE_MS, waitText } from '../../shared/daily/midnight.js';
import {
  fixedDay,
  isOtherDay,
  offersToday,
  openDay,
  shownDay,
} from '../../shared/daily/shown-day.js';
import { dailyPhrase as phrase } from '../../shared/daily/words.js';
import { yesterdayToFinish } from '../../shared/daily/yesterday.js';
import type { FeatureHost } from '../../shared/host.js';
import { mayChangeRecords } from '../../shared/records/changes.js';
import { readDayResult, readTotals } from '../../shared/records/read.js';
import { puzzleName } from '../../storage/names.js';
import type { Change } from '../../store/commands.js';
import { isInPlay } from '../../store/session.js';
import type { Text, Translator } from '../../text/translator.js';
import { isReviewing } from '../../view/modals.js';
import { styleSheet } from '../../view/styles.js';
import { textTemplate } from '../../view/text-template.js';
import { buttonTemplate } from '../../view/toolbar-template.js';
import { whileConnected } from '../../view/while-connected.js';
import css from './daily.css?inline';
import { askToPersist } from './persist.js';
import { RestartWarning } from './restart-warning.js';

export const styles = styleSheet(css);

class Daily {
  readonly #host: FeatureHost;
  #timer?: ReturnType<typeof setTimeout>;
  /** As of the last look at the clock. */
  #today = '';
  /** Set while today's board offers that day's game. */
  #yesterday: string | null = null;
  #hasAskedToPersist = false;

  constructor(host: FeatureHost) {
    const { store, element } = host;
    this.#host = host;
    store.subscribe(this.#onChange);
    // Whatever kept yesterday's board in place may have closed.
    element.addController({ hostUpdated: this.#moveOnIfIdle });
    whileConnected(element, (signal, hostWindow) => {
      // Timers stand still while a device sleeps.
      hostWindow.document.addEventListener('visibilitychange', this.#onMinute, { signal });
      signal.addEventListener('abort', () => {
        clearTimeout(this.#timer);
      });
      this.#onMinute();
    });
    host.interceptors.add(new RestartWarning(host));
    this.#onChange({ type: 'settings' });
  }

  readonly #onChange = (change: Change): void => {
    const { session } = this.#host.store;
    const readsRecords = mayChangeRecords(change, session);
    if (readsRecords) this.#lookForYesterday();
    this.#show();
    if (!readsRecords || shownDay(session) === null || session.game.state.status === 'playing')
      return;
    this.#countEarlierAttempt();
    this.#protectStreak();
  };

  #lookForYesterday(): void {
    const { store, storage } = this.#host;
    this.#yesterday = yesterdayToFinish(store.session, storage);
  }

  /** The reason for the offer stands in place of the instructions, until today's game begins. */
  #show(): void {
    const { store, show } = this.#host;
    const { game, round } = store.session;
    const explains =
      this.#yesterday !== null && game.state.status === 'ready' && round.attempt === 1;
    show({ aside: this.#aside, warning: explains ? phrase('yesterdayOpen') : undefined });
  }

  /** The day's result may have come from another browser, or from another grade. */
  #countEarlierAttempt(): void {
    const { store, storage } = this.#host;
    const { attempt, setup, game } = store.session.round;
    if (attempt > 1 || isOver(game.state.status) || !readDayResult(this.#host)) return;
    storage.records.addAttempts(puzzleName(setup), 1);
    store.dispatchLater({ type: 'refresh' });
  }

  #protectStreak(): void {
    const { page, game } = this.#host.store.session;
    if (this.#hasAskedToPersist || page.storageKey === null || game.state.status !== 'won') return;
    this.#hasAskedToPersist = readTotals(this.#host).streak > 0;
    if (this.#hasAskedToPersist) askToPersist(navigator);
  }

  readonly #onMinute = (): void => {
    const { store, announcer } = this.#host;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#onMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
    if (shownDay(store.session) === null) return;
    const today = todayOn(store.session.page);
    const isNewDay = this.#today !== '' && today > this.#today;
    this.#today = today;
    this.#moveOnIfIdle();
    if (isNewDay && offersToday(store.session)) announcer.say(phrase('newDayReady'));
    this.#lookForYesterday();
    this.#show();
  };

  /** A game, a result or anything else that the player is looking at stays until they leave it. */
  readonly #moveOnIfIdle = (): void => {
    const { store, element, layers, modals } = this.#host;
    const { session } = store;
    if (!element.isConnected || !isInPlay(session) || session.game.state.status !== 'ready') return;
    const isInUse = session.previous ?? layers.top('pressed') ?? modals.length > 0;
    if (!isInUse && fixedDay(session) === null && isOtherDay(session)) openDay(store);
  };

  readonly #aside = (translator: Translator): unknown => {
    const { session } = this.#host.store;
    const day = shownDay(session);
    if (day === null || isReviewing(this.#host)) return undefined;
    const count = session.round.attempt;
    const wait = isOver(session.game.state.status) && !this.#yesterday && waitText(session);
    const words = [dateText(day), count > 1 ? phrase('attempt', { count }) : wait];
    return html`<span class="day">${textTemplate(translator, words, ' · ')}</span>
      ${offersToday(session) ? this.#dayButton(phrase('newDay')) : undefined}
      ${this.#yesterday && this.#dayButton(phrase('finishYesterday'), this.#yesterday)}`;
  };

  #dayButton(label: Text, day?: string): unknown {
    const press = (): void => {
      openDay(this.#host.store, day);
    };
    return buttonTemplate(this.#host, { part: '', label, press }, 'aside');
  }
}

export function create(host: FeatureHost): void {
  new Daily(host);
}
