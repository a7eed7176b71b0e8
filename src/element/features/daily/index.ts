// Shows the date of a daily puzzle, and moves on to the next day's.
import { html } from 'lit';
import { isOver } from '../../../engine/status.js';
import { phrasesOf, type Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import { whileConnected } from '../../view/while-connected.js';
import type { FeatureHost } from '../types.js';
import { dateText, isStale, shownDay } from './date.js';
import { DAILY_ENGLISH } from './english.js';

const phrase = phrasesOf(DAILY_ENGLISH);
const MINUTE_MS = 60_000;

export function create({ store, element, layers, show }: FeatureHost): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** A game that was finished after its day keeps its result on screen. */
  let endedLate = false;

  const moveOn = (): unknown => store.dispatch({ type: 'reopen' });

  /** Every time zone's midnight is on a whole minute, also when its clocks change. */
  function check(): void {
    clearTimeout(timer);
    const { state } = store;
    if (!element.isConnected || !state || shownDay(store) === null) return;
    timer = setTimeout(check, MINUTE_MS - (Date.now() % MINUTE_MS));
    const isInUse = layers.top('pressed') ?? layers.top('panel');
    const isBusy = state.status === 'playing' || state.dealing || isInUse;
    if (isStale(store) && !isBusy && !endedLate) moveOn();
  }

  function aside(translator: Translator): unknown {
    const day = shownDay(store);
    if (day === null || layers.of('review')?.aside) return undefined;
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
    if (type === 'move') endedLate = isOver(store.game.state.status) && isStale(store);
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
