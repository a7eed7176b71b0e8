// Shows the date of a daily puzzle, and moves on to the next day's.
import { html } from 'lit';
import { resolveSeed } from '../../../engine/settings.js';
import { isOver } from '../../../engine/status.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import { added, phrasesOf, type Text, type Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import type { FeatureHost } from '../types.js';
import { DAILY_ENGLISH } from './english.js';

const phrase = phrasesOf(DAILY_ENGLISH);
const MINUTE_MS = 60_000;

export function create({ store, history, element, announcer, show }: FeatureHost): true {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let page: Document | undefined;
  /** A game that was finished after its day keeps its result on screen. */
  let endedLate = false;
  let dateLabel: [key: string, label: string] = ['', ''];

  const isShown = (): boolean => !!store.state && store.config.isDaily && !history.origin.loaded;
  const isStale = (): boolean =>
    isShown() && store.state!.seed !== resolveSeed('daily', store.config.boardOptions.timeZone);
  const moveOn = (): unknown => store.dispatch({ type: 'reopen' });

  /** Every time zone's midnight is on a whole minute, also when its clocks change. */
  function check(): void {
    clearTimeout(timer);
    if (!page || !store.config.isDaily) return;
    timer = setTimeout(check, MINUTE_MS - (Date.now() % MINUTE_MS));
    if (!isStale()) return;
    const { status, dealing } = store.state!;
    const busy = dealing || announcer.layers.top('pressed');
    if (status !== 'playing' && !busy && !endedLate) moveOn();
  }

  /** Formatting a date is slow, and this is drawn at every move. */
  const date: Text = ({ locale = 'en' }) => {
    const { seed } = store.state!;
    if (dateLabel[0] !== locale + seed) {
      dateLabel = [
        locale + seed,
        new Date(seed!).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
      ];
    }
    return dateLabel[1];
  };

  function aside(translator: Translator): unknown {
    if (!isShown()) return undefined;
    if (endedLate) {
      return html`<button type="button" part="button" @click=${moveOn}>
        ${textTemplate(translator, [phrase('newDay')])}
      </button>`;
    }
    const count = store.state!.attempt;
    const attempt = count > 1 && added(phrase('attempt', { count }), corePhrase('ready'));
    return html`<span>${textTemplate(translator, [date, attempt], ' · ')}</span>`;
  }

  store.subscribe((change) => {
    if ('origin' in change || change.cause === 'undo') endedLate = false;
    if (change.cause === 'move') endedLate = isOver(store.state!.status) && isStale();
    // Not at once: no command may run while subscribers are being told of another.
    if ('origin' in change || change.cause === 'leave') queueMicrotask(check);
  });
  element.addController({
    hostConnected() {
      page = element.ownerDocument;
      queueMicrotask(check);
    },
    hostDisconnected() {
      page = undefined;
      check();
    },
  });
  show({ aside });
  return true;
}
