import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SweeperState } from '../store/types.js';
import type { Announcer } from './announcer.js';
import type { Sentences } from './layers.js';
import { keyHelp } from './messages.js';
import { textTemplate } from './text-template.js';

/** A message with more characters than this is set more tightly, to make room for another line. */
const LONG_MESSAGE = 115;

const classList = (names: unknown[]): string => names.filter(Boolean).join(' ');

export interface FrameView {
  /** Null while a setting is invalid. */
  state: SweeperState | null;
  announcer: Announcer;
  toolbar?: unknown;
  grid?: unknown;
  /** Stands beside the message's title. */
  aside?: unknown;
  /** The element's own classes, for the styles. */
  classes?: unknown[];
  cellSize?: number;
  /** The game is far from the screen. Its message area keeps its size with no words in it. */
  wordless?: boolean;
}

export function frameTemplate({
  state,
  announcer,
  toolbar,
  grid,
  aside,
  classes = [],
  cellSize = 0,
  wordless,
}: FrameView): TemplateResult {
  const { translator, message, spoken, layers } = announcer;
  const { action, detail, result = [], progress, tone } = message;
  const text = (sentences: Sentences, between?: string): unknown =>
    wordless ? nothing : textTemplate(translator, sentences, between);
  const title = text([message.title]);
  const { length } = [action, ...detail, ...result]
    .map((each) => (each ? each(translator) : ''))
    .join(' ');
  const messageClasses = [
    tone,
    length > LONG_MESSAGE && 'long',
    action?.(translator) && 'acts',
    !length && 'blank',
  ];
  const slotted = tone === 'win' || tone === 'lose';
  const digits = Math.max(2, `${state?.mines}`.length);
  return html`<div
    class=${classList(['outer', state?.status ?? 'invalid', translator.pack && 'roomy', ...classes])}
    lang=${translator.language ?? nothing}
    .style=${`--rows:${state?.rows ?? 12};--columns:${state?.columns ?? 12};--digits:${digits};--chosen:${cellSize}px`}
  >
    <div part="frame">
      ${toolbar}${layers.top('panel')?.(translator)}${grid}${layers.top('decoration')?.(translator)}
      <div part="message" class=${classList(messageClasses)}>
        <div part="title" id="title">
          ${slotted ? html`<slot name=${tone}>${title}</slot>` : title}
        </div>
        <div part="detail">
          ${progress === undefined ? text([action, ...detail]) : html`<progress aria-labelledby="title" value=${progress}></progress>`}
        </div>
        <div part="result">${text(result, ' · ')}</div>
        <div class="aside">${aside}</div>
      </div>
      <div id="keys" hidden>${text(keyHelp())}</div>
      <div role="status">${keyed(spoken, html`<span>${text(spoken?.() ?? [])}</span>`)}</div>
    </div>
  </div>`;
}
