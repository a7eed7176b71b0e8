import { html, nothing, type TemplateResult } from 'lit';
import { stateOf } from '../store/session.js';
import { shownGame, type CardView } from './card-view.js';
import type { Sentences } from './layers.js';
import { currentMessage, keyHelp } from './messages.js';
import { topmost } from './modals.js';
import { slottedIn } from './slots.js';
import { textTemplate } from './text-template.js';

/** A message with more characters than this is set more tightly, to make room for another line. */
const LONG_MESSAGE = 115;
/** An invalid setting's card is as wide as the default board's. */
const NO_BOARD = { rows: 12, columns: 12, mines: 0 };

const classList = (names: unknown[]): string => names.filter(Boolean).join(' ');

/** An invalid setting has none of these. */
export interface FrameContent {
  toolbar?: unknown;
  grid?: unknown;
  /** Stands beside the message's title. */
  aside?: unknown;
  /** The element's own classes, for the styles. */
  classes?: unknown[];
  /** The game is far from the screen. Its message area keeps its size with no words in it. */
  wordless?: boolean;
}

export const outerClasses = ({ store, language }: CardView, classes: unknown[]): string =>
  classList([
    'outer',
    stateOf(store.session)?.status ?? 'invalid',
    language.needsRoom && 'roomy',
    ...classes,
  ]);

export function sizesOf(view: CardView): string {
  const { error, choices } = view.store.session;
  const { rows, columns, mines } = error ? NO_BOARD : shownGame(view).settings;
  const digits = Math.max(2, String(mines).length);
  return `--rows:${rows};--columns:${columns};--digits:${digits};--chosen:${choices.cellSize}px`;
}

function messageTemplate(view: CardView, aside: unknown): TemplateResult {
  const { translator } = view.language;
  const text = (sentences: Sentences): unknown => textTemplate(translator, sentences);
  const message = currentMessage(view);
  const { action, detail, result = [], body, tone } = message;
  const { length } = [action, ...detail, ...result]
    .flatMap((each) => (each ? each(translator) : []))
    .join(' ');
  const hasSlot = tone === 'win' || tone === 'lose';
  const classes = [
    tone,
    hasSlot && slottedIn(view.element, tone) && 'slotted',
    length > LONG_MESSAGE && 'long',
    action && 'acts',
    length === 0 && 'blank',
  ];
  const title = text([message.title]);
  const figures = result.filter(Boolean).map((each, n) => [n > 0 ? ' · ' : '', text([each])]);
  return html`<div part="message" class=${classList(classes)}>
    <div part="title" id="title">${hasSlot ? html`<slot name=${tone}>${title}</slot>` : title}</div>
    <div part="detail">${body}${text([action, ...detail])}</div>
    <div part="result" dir="auto">${figures}</div>
    <div class="aside">${aside}</div>
  </div>`;
}

export function frameTemplate(view: CardView, content: FrameContent = {}): TemplateResult {
  const { layers, announcer } = view;
  const { translator } = view.language;
  const { toolbar, grid, aside, classes = [], wordless } = content;
  const text = (sentences: Sentences): unknown =>
    wordless ? nothing : textTemplate(translator, sentences);
  const message = wordless ? html`<div part="message"></div>` : messageTemplate(view, aside);
  return html`<div
    class=${outerClasses(view, classes)}
    lang=${translator.language ?? nothing}
    dir=${view.language.dir ?? nothing}
    .style=${sizesOf(view)}
  >
    <div part="frame">
      ${toolbar}${topmost(view.modals, 'panel')?.(translator)}${grid}
      ${layers.drawn('cover', translator)}${message}
      <div id="keys" hidden>${text(keyHelp())}</div>
      <div role="status">${announcer.drawSpoken(text)}</div>
    </div>
  </div>`;
}
