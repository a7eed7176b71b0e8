import { html, nothing, type TemplateResult } from 'lit';
import type { GameStore } from '../../store/game-store.js';
import { hasMenu } from '../../store/page-settings.js';
import { repeats } from '../../store/setup.js';
import type { ControlName } from '../../store/types.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import { phrasesOf, type Text, type Translator } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { currentMessage, timeText } from '../../view/messages.js';
import { textTemplate } from '../../view/text-template.js';
import { dateText, isStale, shownDay } from '../daily/date.js';
import { DAILY_ENGLISH } from '../daily/english.js';
import { describeKind, kindOfBoard } from '../levels/board-kind.js';
import { actionTemplate, figuresTemplate, panelPhrase } from '../panel/pieces.js';
import type { Action, Figure } from '../panel/pieces.js';
import type { Records } from '../records/types.js';
import type { FeatureHost } from '../types.js';
import { SUMMARY_ENGLISH } from './english.js';

export const phrase = phrasesOf({ ...SUMMARY_ENGLISH, ...DAILY_ENGLISH });

export interface Facts {
  records: Records;
  /** Undefined until they are counted, and null if they cannot be. */
  guesses?: number | null;
}

/** The figures say these. */
const SAID_BY_FIGURES = ['best', 'won'];

function boardLine(store: GameStore): Sentences {
  const { game, round } = store;
  const day = shownDay(store);
  const [name, ...details] = describeKind(kindOfBoard(game.settings, day));
  const attempt = round.attempt > 1 && phrase('attempt', { count: round.attempt });
  return day ? [name, dateText(day), attempt] : [name, ...details, attempt];
}

function figuresOf(store: GameStore, { records, guesses }: Facts): Figure[] {
  const { streak, bestMs } = records;
  const isDaily = shownDay(store) !== null;
  const record: Figure =
    bestMs === null || isDaily
      ? [panelPhrase(isDaily ? 'dayStreak' : 'streak'), streak]
      : [panelPhrase('bestTime'), timeText(store, bestMs)];
  return [
    [corePhrase('clock'), timeText(store, store.game.state.elapsedMs)],
    record,
    [phrase('guesses'), guesses === undefined ? '…' : (guesses ?? '–')],
  ];
}

/** Only what the page's controls allow. The last button is the main one. */
function actionsOf({ store, pressControl }: FeatureHost): { buttons: Action[]; link?: Action } {
  const { page, round } = store;
  const has = (name: ControlName): boolean => page.controls.includes(name);
  const pressing = (name: ControlName, label: Text = corePhrase(name)): Action => ({
    label,
    press: () => {
      pressControl(name);
    },
  });
  const offersRetry = has('retry') || hasMenu(page);
  // On a seed or a fixed board, New Game would be the same board again too.
  const offersNew = repeats(round.setup.settings)
    ? has('new') && !offersRetry
    : has('new') || hasMenu(page);
  const today = { label: phrase('newDay'), press: () => store.dispatch({ type: 'reopen' }) };
  const buttons = [
    (has('review') || has('hint')) && pressing('review'),
    has('share') && pressing('share'),
    isStale(store) ? today : offersNew && pressing('new'),
  ].filter((action) => action !== false);
  const retry = pressing('retry', panelPhrase('playAgain'));
  if (!offersRetry || isStale(store)) return { buttons };
  return buttons.length > 0 ? { buttons, link: retry } : { buttons: [retry] };
}

export function sheetTemplate(
  host: FeatureHost,
  translator: Translator,
  { close, ...facts }: Facts & { close: () => void },
): TemplateResult {
  const { store, layers, device } = host;
  const { title, detail, tone } = currentMessage(store, layers, device.current);
  const notes = detail.filter((text) => text && !SAID_BY_FIGURES.includes(text.phrase ?? ''));
  const { buttons, link } = actionsOf(host);
  const button = (action: Action, n: number): TemplateResult =>
    actionTemplate(translator, {
      ...action,
      look: n === buttons.length - 1 ? 'primary' : undefined,
    });
  const onClose = (event: Event): void => {
    event.preventDefault();
    close();
  };
  return html`<section
    part="summary"
    class=${tone ?? nothing}
    aria-label=${phrase('summary')(translator)}
    tabindex="-1"
  >
    <button
      type="button"
      class="close"
      aria-label=${panelPhrase('close')(translator)}
      @click=${onClose}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6 6 18"></path></svg>
    </button>
    <div class="content">
      <div class="heading">
        <h2>${textTemplate(translator, [title])}</h2>
        <small>${textTemplate(translator, boardLine(store), ' · ')}</small>
        <p class="lines">${textTemplate(translator, notes)}</p>
      </div>
      ${figuresTemplate(translator, figuresOf(store, facts))}
      <div class="actions">
        ${buttons.map(button)}${link && actionTemplate(translator, { ...link, look: 'link' })}
      </div>
    </div>
  </section>`;
}
