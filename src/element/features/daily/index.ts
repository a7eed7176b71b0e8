// Shows the day of a daily puzzle, keeps each day's game, and moves on to the next day.
import { html } from 'lit';
import { isOver } from '../../../engine/status.js';
import { dateText } from '../../shared/daily/date-text.js';
import { MINUTE_MS, waitText } from '../../shared/daily/midnight.js';
import { isOtherDay, offersToday, shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase as phrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { stackOf } from '../../shared/panel/stack.js';
import { readDayResult, readTotals } from '../../shared/records/read.js';
import type { Change } from '../../store/commands.js';
import type { Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import { buttonTemplate } from '../../view/toolbar-template.js';
import { whileConnected } from '../../view/while-connected.js';
import { askToPersist } from './persist.js';
import { RestartWarning } from './restart-warning.js';

class Daily {
  readonly #host: FeatureHost;
  #timer?: ReturnType<typeof setTimeout>;
  /** As of the last look at the clock. */
  #today = '';
  #hasAskedToPersist = false;

  constructor(host: FeatureHost) {
    const { store, element, show } = host;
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
    show({ aside: this.#aside, asksFirst: new RestartWarning(host).asksFirst });
    this.#onChange({ type: 'settings' });
  }

  readonly #onChange = (change: Change): void => {
    const { store, storage } = this.#host;
    // Its clock would run on while another game is played.
    if (change.type === 'replace' && change.from?.kind === 'daily') change.from.game.pause();
    const day = shownDay(store);
    if (day === null) return;
    const { round, game, mode, hasLastingPause: paused } = store;
    if (game.lastMove) storage.visitDays.set(day, { round, paused, mode });
    if (game.state.status === 'playing') return;
    this.#countEarlierAttempt();
    this.#protectStreak();
  };

  /** The day's result may have come from another browser, or from another grade. */
  #countEarlierAttempt(): void {
    const { store, storage } = this.#host;
    const { attempt, setup, game } = store.round;
    if (attempt > 1 || isOver(game.state.status) || !readDayResult(store, storage)) return;
    storage.records.noteAttempts(setup, 1);
    store.dispatchLater({ type: 'refresh' });
  }

  #protectStreak(): void {
    const { store, storage } = this.#host;
    if (this.#hasAskedToPersist || !storage.keyed || store.game.state.status !== 'won') return;
    this.#hasAskedToPersist = readTotals(store, storage).streak > 0;
    if (this.#hasAskedToPersist) askToPersist(navigator);
  }

  readonly #onMinute = (): void => {
    const { store, element, announcer } = this.#host;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#onMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
    if (shownDay(store) === null) return;
    const isNewDay = this.#today !== '' && store.today > this.#today;
    this.#today = store.today;
    this.#moveOnIfIdle();
    if (isNewDay && offersToday(store)) announcer.say(phrase('newDayReady'));
    element.requestUpdate();
  };

  /** A game, a result or anything else that the player is looking at stays until they leave it. */
  readonly #moveOnIfIdle = (): void => {
    const { store, element, layers } = this.#host;
    if (!element.isConnected || !store.inPlay || store.game.state.status !== 'ready') return;
    const isInUse = store.previous ?? layers.top('pressed') ?? !stackOf(element).isEmpty;
    if (!isInUse && store.fixedDay === null && isOtherDay(store)) this.#openToday();
  };

  readonly #openToday = (): void => {
    this.#host.store.dispatch({ type: 'open-day', day: null });
  };

  readonly #aside = (translator: Translator): unknown => {
    const { store, layers } = this.#host;
    const day = shownDay(store);
    if (day === null || layers.top('game')) return undefined;
    const count = store.round.attempt;
    const wait = isOver(store.game.state.status) && waitText(store);
    const words = [dateText(day), count > 1 ? phrase('attempt', { count }) : wait];
    const today = { part: '', label: phrase('newDay'), icon: '', press: this.#openToday };
    return html`<span class="day">${textTemplate(translator, words, ' · ')}</span>
      ${offersToday(store) ? buttonTemplate(this.#host, today, 'aside') : undefined}`;
  };
}

export function create(host: FeatureHost): void {
  new Daily(host);
}
