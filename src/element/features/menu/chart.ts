// The recent winning times as dots, with a line that follows their average.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { listed } from '../../shared/listed.js';
import type { Text, Translator } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { textTemplate } from '../../view/text-template.js';
import { phrase } from './words.js';

/** The line is the average of each win and this many on either side. */
const TREND_REACH = 2;

export const averageOf = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const trendOf = (times: number[]): number[] =>
  times.map((_, n) => averageOf(times.slice(Math.max(0, n - TREND_REACH), n + TREND_REACH + 1)));

/** `times` has the oldest first. */
export function chartTemplate(
  translator: Translator,
  times: number[],
  timeText: (ms: number) => Text,
): TemplateResult {
  const small = (...sentences: Sentences): TemplateResult =>
    html`<small>${textTemplate(translator, sentences)}</small>`;
  if (times.length === 0) return small(phrase('noWins'));
  const [shortest, longest] = [Math.min(...times), Math.max(...times)];
  // The scale spans the times alone. From zero, a gain of a tenth would hardly show.
  const pointOf = (ms: number, n: number): string => {
    const x = times.length > 1 ? n / (times.length - 1) : 1;
    const y = longest > shortest ? (longest - ms) / (longest - shortest) : 1;
    return `${x},${y}`;
  };
  const hasTrend = times.length > TREND_REACH + 1;
  const trend = svg`<polyline points=${trendOf(times).map(pointOf).join(' ')}></polyline>`;
  const dots = times.map((ms, n) => svg`<path d="M${pointOf(ms, n)}h0.0001"></path>`);
  const label = phrase('chart', { times: listed(times.map(timeText)) });
  const caption = phrase('chartWins', { count: times.length });
  return html`<figure>
    <div
      class="chart ${longest > shortest ? '' : 'level'}"
      role="img"
      lang=${translator.langOf(label) ?? nothing}
      aria-label=${label(translator)}
    >
      <div>
        ${longest > shortest ? small(timeText(longest)) : nothing}${small(timeText(shortest))}
      </div>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">${hasTrend ? trend : nothing}${dots}</svg>
    </div>
    <figcaption>${small(caption, hasTrend && phrase('chartTrend'))}</figcaption>
  </figure>`;
}
