// The time to beat, and the visitor's own result beside it.
import { html, type TemplateResult } from 'lit';
import { joined, timeText } from '../shared/words.js';
import { caveatsOf, type Result } from './result.js';

export interface Score {
  theirs: Result | null;
  /** The first win, or else the last loss. */
  own: Result | null;
}

function theirsTemplate(theirs: Result | null): TemplateResult {
  if (!theirs) return html`<small>Time to beat</small><b>None yet</b>`;
  if (!theirs.won) {
    return html`<small>Your friend</small><b>Lost</b>
      <small>after ${timeText(theirs.elapsedMs)}</small>`;
  }
  return html`<small>Time to beat</small><b>${timeText(theirs.elapsedMs)}</b>
    <small>${joined(caveatsOf(theirs))}</small>`;
}

/** In tenths of a second, as the two times are shown. */
const leadOf = (own: Result, theirs: Result): number =>
  Math.floor(theirs.elapsedMs / 100) - Math.floor(own.elapsedMs / 100);

function leadText(tenths: number): string {
  if (tenths === 0) return 'a tie';
  return `${(Math.abs(tenths) / 10).toFixed(1)} s ${tenths > 0 ? 'faster' : 'slower'}`;
}

function ownTemplate({ own, theirs }: Score, attempt: number): TemplateResult {
  if (!own) return html`<small>You</small><b>–</b>`;
  const time = timeText(own.elapsedMs);
  const earlier = own.won ? 'First win' : 'Last try';
  const name = joined(['You', attempt > own.attempt && earlier, ...caveatsOf(own)]);
  if (!own.won) return html`<small>${name}</small><b>Lost</b><small>after ${time}</small>`;
  return html`<small>${name}</small><b>${time}</b>
    <small>${theirs?.won ? leadText(leadOf(own, theirs)) : 'cleared'}</small>`;
}

/** `attempt` is the one on the board. */
export function scoreboardTemplate(score: Score, attempt: number): TemplateResult {
  const { own, theirs } = score;
  const isAhead = own?.won && (!theirs?.won || leadOf(own, theirs) > 0);
  return html`<div id="theirs">${theirsTemplate(theirs)}</div>
    <div id="own" role="status" class=${isAhead ? 'ahead' : ''}>${ownTemplate(score, attempt)}</div>
    <a id="leave" class="button" href="#">Back to my game</a>`;
}
