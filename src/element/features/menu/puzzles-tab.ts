// The menu's first tab for a daily puzzle: the calendar, and the main figures.
import { html } from 'lit';
import type { Steps } from '../../../engine/steps.js';
import { todayOn } from '../../daily/schedule.js';
import { isOnPage, keptDays } from '../../shared/daily/kept-days.js';
import { openDay } from '../../shared/daily/shown-day.js';
import type { FeatureHost } from '../../shared/host.js';
import type { PanelContent } from '../../shared/panel/panel.js';
import { actionTemplate, figuresTemplate, panelPhrase } from '../../shared/panel/pieces.js';
import { outcomeOn, type Days } from '../../shared/records/days.js';
import { daysOf, readTotals, totalsFor, type Totals } from '../../shared/records/read.js';
import type { Tallies } from '../../shared/records/types.js';
import type { Translator } from '../../text/translator.js';
import { timeText } from '../../view/messages.js';
import { Calendar, prepareDates, type DayState } from './calendar.js';
import { retryAction } from './retry-action.js';
import { phrase } from './words.js';

/** The days that have a game of this page's puzzle to go back to. */
function daysWithGame({ store, storage }: FeatureHost): Set<string> {
  const own = keptDays(storage).filter((round) => isOnPage(store.session.page, round));
  return new Set(own.map(({ day }) => day));
}

/** The slow part of opening the tab, which would block the page if it were done with the drawing. */
export function* preparePuzzles(host: FeatureHost, day: string): Steps<void> {
  readTotals(host);
  yield;
  yield* prepareDates(host.language.translator, day);
}

export class PuzzlesTab {
  readonly #host: FeatureHost;
  readonly #days: Days;
  readonly #begun: Set<string>;
  readonly #records: Totals;
  readonly #calendar: Calendar;

  constructor(host: FeatureHost, tallies: Tallies, shown: string, close: () => void) {
    const { store } = host;
    this.#host = host;
    this.#days = daysOf(store.session, tallies);
    this.#begun = daysWithGame(host);
    this.#records = totalsFor(host, tallies);
    this.#calendar = new Calendar(host, {
      shown,
      today: () => todayOn(store.session.page),
      stateOf: this.#stateOf,
      onPick(day) {
        openDay(store, day);
        close();
      },
    });
  }

  content(translator: Translator): PanelContent {
    const { played, won, streak, bestMs } = this.#records;
    const figures = figuresTemplate(translator, [
      [phrase('played'), played],
      [phrase('wins'), won],
      [panelPhrase('streak'), streak],
      [panelPhrase('bestTime'), bestMs === null ? '–' : timeText(this.#host.store.session, bestMs)],
    ]);
    const retry = retryAction(this.#host);
    return {
      body: html`<div class="archive">${this.#calendar.template(translator)}${figures}</div>`,
      action: retry && actionTemplate(translator, { ...retry, look: 'link' }),
    };
  }

  readonly #stateOf = (day: string): DayState => {
    const outcome = outcomeOn(this.#days, day);
    if (!outcome) return this.#begun.has(day) ? 'begun' : 'unplayed';
    if (!outcome.won) return 'lost';
    return outcome.onItsDay ? 'won' : 'wonLater';
  };
}
