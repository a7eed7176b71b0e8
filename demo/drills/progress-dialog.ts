// The rating over time, and the share solved of each kind.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { closeDialog, openDialog } from '../shared/dialog.js';
import { ALL_KINDS, KINDS, type Kind } from './kinds.js';
import { ANSWERS_KEPT, ratingIn, readProgress, type Progress, type Rating } from './progress.js';
import { FIRST_RATING } from './rating.js';

/** Fewer answers say little about a kind. */
const LEAST_ANSWERS = 3;

interface Score {
  kind: Kind;
  solved: number;
  tried: number;
}

const scoresIn = ({ answers }: Progress): Score[] =>
  ALL_KINDS.map((kind) => {
    const own = answers.filter((answer) => answer.kind === kind);
    return { kind, solved: own.filter(({ solved }) => solved).length, tried: own.length };
  });

function weakestOf(scores: Score[]): Score | undefined {
  const failed = scores.filter(({ solved, tried }) => solved < tried);
  const telling = failed.filter(({ tried }) => tried >= LEAST_ANSWERS);
  return (telling.length > 0 ? telling : failed)
    .sort((a, b) => a.solved / a.tried - b.solved / b.tried)
    .at(0);
}

const dayText = (at: number): string =>
  new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium' });

/** One step across for each rating, so that a day of drills is not squeezed beside a week off. */
function chartTemplate(stored: Rating[]): TemplateResult {
  if (stored.length === 0) return html`<p class="note">Play rated drills to see it change.</p>`;
  const ratings = [{ ...stored[0], rating: FIRST_RATING }, ...stored];
  const values = ratings.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const points = values.map(
    (value, n) =>
      `${(100 * n) / (values.length - 1)},${(100 * (highest - value)) / (highest - lowest || 1)}`,
  );
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const label = `From ${first.rating} on ${dayText(first.at)} to ${last.rating} on ${dayText(last.at)}`;
  return html`<div class="chart" role="img" aria-label=${label}>
    <small>${highest}</small>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${svg`<polyline points=${points.join(' ')} />`}
    </svg>
    <small>${lowest}</small>
    <p><small>${dayText(first.at)}</small><small>${dayText(last.at)}</small></p>
  </div>`;
}

const rowTemplate = ({ kind, solved, tried }: Score): TemplateResult =>
  html`<tr>
    <th scope="row"><a href="#kind=${kind}" @click=${closeDialog}>${KINDS[kind].title}</a></th>
    <td>${tried > 0 ? `${solved} of ${tried}` : 'not tried'}</td>
    <td>${tried > 0 ? `${Math.round((100 * solved) / tried)}%` : nothing}</td>
  </tr>`;

const weakestTemplate = ({ kind }: Score): TemplateResult =>
  html`<p class="heading">
    <span>Your weakest: <b>${KINDS[kind].title}</b></span>
    <a id="weakest" class="button main" href="#kind=${kind}" @click=${closeDialog}>Practise it</a>
  </p>`;

export function showProgress(): void {
  const progress = readProgress();
  const scores = scoresIn(progress);
  const weakest = weakestOf(scores);
  openDialog(
    `Your rating: ${ratingIn(progress)}`,
    html`${chartTemplate(progress.ratings)} ${weakest && weakestTemplate(weakest)}
      <table class="kinds">
        <caption class="note">
          Solved at the first try, of the last ${ANSWERS_KEPT} of each kind. Press a kind to
          practise it, unrated.
        </caption>
        ${scores.map(rowTemplate)}
      </table>
      <p class="note">
        This is kept in your browser. To move it, open Menu on <a href="index.html">Play</a>, then
        Statistics, and press Export.
      </p>`,
  );
}
