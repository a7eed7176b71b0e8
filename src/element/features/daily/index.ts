// Shows the date of a daily puzzle, and moves on to the next day's.
import { html } from 'lit';
import { today } from '../../../engine/settings.js';
import { isOver } from '../../../engine/status.js';
import { phrasesOf, type Text, type Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import { whileConnected } from '../../view/while-connected.js';
import type { FeatureHost } from '../types.js';
import { DAILY_ENGLISH } from './english.js';

const phrase = phrasesOf(DAILY_ENGLISH);
const MINUTE_MS = 60_000;

/** Making one is slow, and the date is drawn at every move. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

const dateText =
  (day: string): Text =>
  ({ locale = 'en' }) => {
    const format =
      dateFormats.get(locale) ??
      new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
    dateFormats.set(locale, format);
    return format.format(new Date(day));
  };

export function create({ store, element, layers, show }: FeatureHost): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** A game that was finished after its day keeps its result on screen. */
  let endedLate = false;

  const shownDay = (): string | null =>
    store.state && store.round.kind === 'daily' ? store.round.setup.day : null;
  const isStale = (): boolean =>
    shownDay() !== null && shownDay() !== today(store.page.boardOptions.timeZone);
  const moveOn = (): unknown => store.dispatch({ type: 'reopen' });

  /** Every time zone's midnight is on a whole minute, also when its clocks change. */
  function check(): void {
    clearTimeout(timer);
    const { state } = store;
    if (!element.isConnected || !state || shownDay() === null) return;
    timer = setTimeout(check, MINUTE_MS - (Date.now() % MINUTE_MS));
    const isBusy = state.status === 'playing' || state.dealing || layers.top('pressed');
    if (isStale() && !isBusy && !endedLate) moveOn();
  }

  function aside(translator: Translator): unknown {
    const day = shownDay();
    if (day === null) return undefined;
    if (endedLate) {
      return html`<button type="button" part="button" @click=${moveOn}>
        ${textTemplate(translator, [phrase('newDay')])}
      </button>`;
    }
    const count = store.round.attempt;
    const attempt = count > 1 && phrase('attempt', { count });
    return html`<span>${textTemplate(translator, [dateText(day), attempt], ' · ')}</span>`;
  }

  store.subscribe(({ type }) => {
    if (type === 'replace' || type === 'undo') endedLate = false;
    if (type === 'move') endedLate = isOver(store.game.state.status) && isStale();
    // Not at once: no command may run while subscribers are being told of another.
    if (type === 'replace' || type === 'amend') queueMicrotask(check);
  });
  whileConnected(element, (signal, hostWindow) => {
    // Timers stand still while a device sleeps.
    hostWindow.document.addEventListener('visibilitychange', check, { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
    });
    queueMicrotask(check);
  });
  show({ aside });
}
