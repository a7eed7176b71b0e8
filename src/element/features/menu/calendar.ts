// A month of daily puzzles, as an ARIA grid.
import { html, nothing, type TemplateResult } from 'lit';
import type { Steps } from '../../../engine/steps.js';
import { addDays } from '../../daily/days.js';
import { clickHandler } from '../../shared/click-handler.js';
import { dayFormat } from '../../shared/daily/date-text.js';
import { stepToRight } from '../../shared/direction.js';
import type { FeatureHost } from '../../shared/host.js';
import { nextDrawing } from '../../shared/panel/next-drawing.js';
import type { Text, Translator } from '../../text/translator.js';
import { addMonths, firstWeekday, monthOf, startOfWeek, weeksAround } from './month.js';
import { phrase } from './words.js';

export type DayState = 'won' | 'wonLater' | 'lost' | 'begun' | 'unplayed';

const TICK = 'm5 12.5 5 5L19.5 7';
const STATES: Record<DayState, { name: Text; path?: string }> = {
  won: { name: phrase('dayWon'), path: TICK },
  wonLater: { name: phrase('dayWonLater'), path: TICK },
  lost: { name: phrase('dayLost'), path: 'M6.5 6.5l11 11m0-11-11 11' },
  begun: { name: phrase('dayBegun'), path: 'M8 5v14l11-7z' },
  unplayed: { name: phrase('dayUnplayed') },
};

/** Keys go no further back, so that every day has a year of four digits. */
const FIRST_DAY = '1000-01-01';

const monthText = dayFormat({ year: 'numeric', month: 'long' });
const fullDateText = dayFormat({ dateStyle: 'full' });
const weekdayText = dayFormat({ weekday: 'long' });
const weekdayLetter = dayFormat({ weekday: 'narrow' });

/** Makes the formats of the dates, each of which takes milliseconds the first time. */
export function* prepareDates(translator: Translator, day: string): Steps<void> {
  for (const format of [monthText, fullDateText, weekdayText, weekdayLetter]) {
    format(day)(translator);
    yield;
  }
}

export interface CalendarSource {
  /** The day that is on the board. */
  shown: string;
  today: () => string;
  stateOf: (day: string) => DayState;
  onPick: (day: string) => void;
}

export class Calendar {
  readonly #host: FeatureHost;
  readonly #source: CalendarSource;
  /** The day that has the grid's tab stop. Its month is the one on show. */
  #cursor: string;

  constructor(host: FeatureHost, source: CalendarSource) {
    this.#host = host;
    this.#source = source;
    this.#cursor = source.shown;
  }

  /** After a journey west, the day on the board may be tomorrow. */
  get #lastDay(): string {
    const { shown, today } = this.#source;
    return shown > today() ? shown : today();
  }

  get #firstWeekday(): number {
    const { formatTag, sources } = this.#host.language.translator;
    // The page's week holds even where the game cannot speak its language.
    return firstWeekday(sources.strings?.locale ? formatTag : sources.pageTag || formatTag);
  }

  template(translator: Translator): TemplateResult {
    const weeks = weeksAround(this.#cursor, this.#firstWeekday);
    const limits = { today: this.#source.today(), last: this.#lastDay };
    const heading = (day: string): TemplateResult =>
      html`<th role="columnheader" aria-label=${weekdayText(day)(translator)}>
        ${weekdayLetter(day)(translator)}
      </th>`;
    const week = (days: string[]): TemplateResult =>
      html`<tr role="row">
        ${days.map((day) => this.#day(translator, day, limits))}
      </tr>`;
    return html`<div class="month">
        ${this.#monthButton(translator, -1)}
        <h2 id="month" aria-live="polite" .textContent=${monthText(this.#cursor)(translator)}></h2>
        ${this.#monthButton(translator, 1)}
      </div>
      <table
        class="calendar"
        role="grid"
        aria-labelledby="month"
        translate="no"
        @keydown=${this.#onKey}
      >
        <thead>
          <tr role="row">
            ${weeks[0].map(heading)}
          </tr>
        </thead>
        <tbody>
          ${weeks.map(week)}
        </tbody>
      </table>`;
  }

  #monthButton(translator: Translator, step: 1 | -1): TemplateResult {
    const to = this.#within(addMonths(this.#cursor, step));
    const isIdle = monthOf(to) === monthOf(this.#cursor);
    const label = phrase(step === 1 ? 'nextMonth' : 'previousMonth');
    const onClick = clickHandler(() => {
      if (!isIdle) this.#cursor = to;
      this.#host.element.requestUpdate();
    });
    return html`<button
      type="button"
      lang=${translator.langOf(label) ?? nothing}
      aria-label=${label(translator)}
      aria-disabled=${isIdle ? 'true' : nothing}
      @click=${onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d=${step === 1 ? 'm9 5 7 7-7 7' : 'm15 5-7 7 7 7'}></path>
      </svg>
    </button>`;
  }

  #day(
    translator: Translator,
    day: string,
    { today, last }: { today: string; last: string },
  ): TemplateResult {
    if (monthOf(day) !== monthOf(this.#cursor)) return html`<td role="gridcell"></td>`;
    const { shown, stateOf, onPick } = this.#source;
    const hasCome = day <= last;
    const state = stateOf(day);
    const { name, path } = STATES[state];
    const date = fullDateText(day);
    const isBlank = !hasCome && state === 'unplayed';
    const label = isBlank ? date : phrase('calendarDay', { date, state: name });
    const onClick = clickHandler(() => {
      if (hasCome) onPick(day);
    });
    const tabIndex = day === this.#cursor ? 0 : -1;
    return html`<td
      role="gridcell"
      class="day-${state}"
      tabindex=${hasCome ? tabIndex : nothing}
      aria-label=${label(translator)}
      aria-selected=${day === shown}
      aria-current=${day === today ? 'date' : nothing}
      aria-disabled=${hasCome ? nothing : 'true'}
      @click=${onClick}
    >
      <span aria-hidden="true">${Number(day.slice(8))}</span>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path ?? nothing}></path></svg>
    </td>`;
  }

  #within(day: string): string {
    const last = this.#lastDay;
    if (day > last) return last;
    return day < FIRST_DAY ? this.#cursor : day;
  }

  #dayFor({ key, shiftKey, currentTarget }: KeyboardEvent): string | undefined {
    const day = this.#cursor;
    const forward = stepToRight(currentTarget as Element);
    const months = shiftKey ? 12 : 1;
    const weekStart = startOfWeek(day, this.#firstWeekday);
    return {
      ArrowLeft: addDays(day, -forward),
      ArrowRight: addDays(day, forward),
      ArrowUp: addDays(day, -7),
      ArrowDown: addDays(day, 7),
      Home: weekStart,
      End: addDays(weekStart, 6),
      PageUp: addMonths(day, -months),
      PageDown: addMonths(day, months),
    }[key];
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const to = this.#dayFor(event);
    const picks = event.key === 'Enter' || event.key === ' ';
    if (to || picks) event.preventDefault();
    if (to) void this.#goTo(this.#within(to));
    else if (picks && !event.repeat) (event.target as HTMLElement).click();
  };

  async #goTo(day: string): Promise<void> {
    const { element } = this.#host;
    this.#cursor = day;
    await nextDrawing(element);
    element.renderRoot.querySelector<HTMLElement>('.calendar [tabindex="0"]')?.focus();
  }
}
