import { html, nothing, type TemplateResult } from 'lit';
import { phrase as corePhrase } from '../../text/phrases.js';
import { decimal, listed, type Text, type Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import type { Records } from '../records/types.js';
import { phrase } from './words.js';

const MOST_BARS = 20;

const seconds = (ms: number): Text => corePhrase('resultTime', { seconds: decimal(ms / 1000, 1) });

export function statisticsTemplate(translator: Translator, records: Records): TemplateResult {
  const { played, won, streak, bestStreak, bestMs, recent } = records;
  const text = (each: Text): unknown => textTemplate(translator, [each]);
  const figure = (name: Parameters<typeof phrase>[0], value: unknown): TemplateResult =>
    html`<div>
      <dt>${text(phrase(name))}</dt>
      <dd translate="no">${value}</dd>
    </div>`;
  const times = recent
    .filter((game) => game.won)
    .slice(0, MOST_BARS)
    .map(({ elapsedMs }) => elapsedMs)
    .reverse();
  const longest = Math.max(1, ...times);
  const label = phrase('chart', { times: listed(times.map(seconds)) });
  const chart = html`<figure>
    <div
      class="chart"
      role="img"
      lang=${translator.langOf(label) ?? nothing}
      aria-label=${label(translator)}
    >
      ${times.map((ms) => html`<div .style=${`height:${(100 * ms) / longest}%`}></div>`)}
    </div>
    <figcaption>${text(phrase('chartCaption', { time: seconds(longest) }))}</figcaption>
  </figure>`;
  return html`<dl>
      ${figure('played', played)}${figure('wins', won)}${figure('streak', streak)}${figure('bestStreak', bestStreak)}
      ${figure('bestTime', bestMs === null ? '–' : text(seconds(bestMs)))}
    </dl>
    ${times.length > 0 ? chart : html`<p>${text(phrase('noWins'))}</p>`}`;
}
