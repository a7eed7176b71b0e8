// The slider and the buttons under a replay.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Judgement } from 'spam-sweeper/solver';
import { marksTemplate, verdictName } from './moments.js';
import type { Playback } from './playback.js';
import { secondsText } from './result.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const ARROWS = { back: 'm14.5 6-6 6 6 6', forward: 'm9.5 6 6 6-6 6' };

interface Step {
  id: string;
  name: string;
  arrow: keyof typeof ARROWS;
  /** The number of moves that it leads to. With none, it does nothing. */
  to: number | undefined;
}

function stepTemplate(playback: Playback, { id, name, arrow, to }: Step): TemplateResult {
  const press = (): void => {
    if (to !== undefined) playback.seek(to);
  };
  return html`<button
    id=${id}
    type="button"
    class="step"
    aria-label=${name}
    title=${name}
    aria-disabled=${to === undefined}
    @click=${press}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ARROWS[arrow]}></path></svg>
  </button>`;
}

function playTemplate(playback: Playback): TemplateResult {
  const toggle = (): void => {
    if (playback.isPlaying) playback.seek(playback.count);
    else playback.play();
  };
  const chooseSpeed = ({ target }: Event): void => {
    playback.speed = Number((target as HTMLSelectElement).value);
  };
  return html`<button id="play" type="button" class="main" @click=${toggle}>
      ${playback.isPlaying ? 'Pause' : 'Play'}
    </button>
    <select id="speed" aria-label="Speed" @change=${chooseSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === 1}>${speed}×</option>`)}
    </select>`;
}

function movesTemplate(playback: Playback): TemplateResult {
  const { count, moves, timeMs, isAtEnd } = playback;
  const back = count > 0 ? count - 1 : undefined;
  const forward = isAtEnd ? undefined : count + 1;
  return html`<div class="stepper">
    ${stepTemplate(playback, { id: 'back', name: 'Previous move', arrow: 'back', to: back })}
    <span id="time">${count} / ${moves.length}<small>${secondsText(timeMs)}</small></span>
    ${stepTemplate(playback, { id: 'forward', name: 'Next move', arrow: 'forward', to: forward })}
  </div>`;
}

function momentsTemplate(playback: Playback, moments: Judgement[]): TemplateResult {
  const { count, isPlaying } = playback;
  const at = isPlaying ? -1 : moments.findIndex(({ index }) => index === count);
  const back = moments.findLast(({ index }) => index < count)?.index;
  const forward = moments.find(({ index }) => index > count)?.index;
  const words =
    at < 0 ? 'Guesses and mistakes' : `${at + 1} of ${moments.length}: ${verdictName(moments[at])}`;
  return html`<div class="stepper moments">
    ${stepTemplate(playback, { id: 'earlier', name: 'Previous moment', arrow: 'back', to: back })}
    <span id="moment" role="status">${moments.length > 0 ? words : 'No guess or mistake'}</span>
    ${stepTemplate(playback, { id: 'later', name: 'Next moment', arrow: 'forward', to: forward })}
  </div>`;
}

/** `moments` is null while there is no review. */
export function controlsTemplate(
  playback: Playback,
  moments: Judgement[] | null,
  trackWidth: number,
): TemplateResult {
  const { count, moves } = playback;
  const seek = playback.seek.bind(playback);
  const slide = ({ target }: Event): void => {
    seek((target as HTMLInputElement).valueAsNumber);
  };
  return html`<div class="track">
      <input
        id="slider"
        type="range"
        aria-label="Moves played"
        max=${moves.length}
        .value=${live(String(count))}
        @input=${slide}
      />
      <div id="marks" aria-hidden="true">
        ${marksTemplate(moments ?? [], { moveCount: moves.length, width: trackWidth, seek })}
      </div>
    </div>
    <div class="buttons">
      ${playTemplate(playback)} ${movesTemplate(playback)}
      ${moments ? momentsTemplate(playback, moments) : html`<div class="stepper moments"></div>`}
    </div>`;
}
