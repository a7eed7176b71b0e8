// The menu's first tab for a daily puzzle: the calendar, and the main figures.
import { html } from 'lit';
import type { Steps } from '../../../engine/steps.js';
import { storedDays } from '../../shared/daily/stored-days.js';
import type { FeatureHost } from '../../shared/host.js';
import type { PanelContent } from '../../shared/panel/panel.js';
import { actionTemplate, figuresTemplate, panelPhrase } from '../../shared/panel/pieces.js';
import { outcomeOn, type Days } from '../../shared/records/days.js';
import { daysOf, readTotals, totalsFor, type Totals } from '../../shared/records/read.js';
import type { Tallies } from '../../shared/records/tally.js';
import { setupOf } from '../../store/setup.js';
import type { Translator } from '../../text/translator.js';
import { timeText } from '../../view/messages.js';
import { Calendar, prepareDates, type DayState } from './calendar.js';
import { retryAction } from './retry-action.js';
import { phrase } from './words.js';

/** The days that have a game of this page's puzzle to go back to. */
function daysWithGame({ store, storage }: FeatureHost): Set<string> {
  const { keyed, visitDays } = storage;
  const signatureOn = (day: string): string | undefined =>
    keyed?.gameOn(day).peek()?.signature ?? visitDays.get(day)?.round.setup.signature;
  const days = [...(keyed ? storedDays(keyed) : []), ...visitDays.keys()];
  return new Set(
    days.filter(
      (day) => signatureOn(day) === setupOf(store.page.boardOptions, null, day).signature,
    ),
  );
}

/** The slow part of opening the tab, which would block the page if it were done with the drawing. */
export function* preparePuzzles(
  { store, storage, language }: FeatureHost,
  day: string,
): Steps<void> {
  readTotals(store, storage);
  yield;
  yield* prepareDates(language.translator, day);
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
    this.#days = daysOf(store, tallies);
    this.#begun = daysWithGame(host);
    this.#records = totalsFor(store, tallies);
    this.#calendar = new Calendar(host, {
      shown,
      today: () => store.today,
      stateOf: this.#stateOf,
      onPick(day) {
        store.dispatch({ type: 'open-day', day: day === store.today ? null : day });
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
      [panelPhrase('bestTime'), bestMs === null ? '–' : timeText(this.#host.store, bestMs)],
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
