import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';

/** `kind` says which of the page's images replaces it. */
const icon = (
  name: string,
  shapes: SVGTemplateResult,
  kind?: 'mine-icon' | 'flag-icon',
): TemplateResult =>
  // prettier-ignore
  html`<svg part="icon icon-${name}" class=${kind ?? nothing} viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;

export const lineIcon = (name: string, path: string): TemplateResult =>
  icon(name, svg`<path d=${path}/>`);

// Each icon is one line, since white space would be part of the text of a cell or the counter.
const can = svg`<g stroke="none"><rect class="tin" x="3" y="7" width="18" height="13" rx="3"/><rect class="label" x="3" y="9.5" width="18" height="2"/><rect class="meat" x="6.5" y="13" width="11" height="4.5" rx="2.2"/><rect class="lid" x="2" y="4.5" width="20" height="3.6" rx="1.8"/></g>`;

const mine = svg`<path d="M12 3v18M3 12h18M6 6l12 12M18 6 6 18" stroke-width="2"/><circle cx="12" cy="12" r="5.5" fill="currentColor"/><circle class="lid" cx="10" cy="10" r="1.7" stroke="none"/>`;

const burst = (inside: SVGTemplateResult): SVGTemplateResult =>
  svg`<path class="burst" stroke="none" d="m12-3 3 7 7.5-3-2.5 8 7 3-7 3 3 8-8-3-3 7-3-7-8 3 3-8-7-3 7-3-2.5-8L9 4z"/><g transform="translate(4 4) scale(.67)">${inside}</g>`;

export const ICONS = {
  can: icon('can', can, 'mine-icon'),
  mine: icon('mine', mine, 'mine-icon'),
  burstCan: icon('exploded', burst(can), 'mine-icon'),
  burstMine: icon('exploded', burst(mine), 'mine-icon'),
  flag: icon(
    'flag',
    svg`<path class="pennant" d="m9 4 10 4.5L9 13z"/><path d="M8 4v16m-3 0h8"/>`,
    'flag-icon',
  ),
  start: icon('start', svg`<circle cx="12" cy="12" r="8"/><circle cx="12" cy="12" r="1.5"/>`),
  clock: icon('clock', svg`<circle cx="12" cy="12" r="9"/><path d="M12 7v5l3 2"/>`),
  wrong: lineIcon('wrong', 'M6 6l12 12M18 6 6 18'),
};

/** Line drawings for the default buttons, for when the labels do not fit. */
export const BUTTON_PATHS = {
  scissors: 'M8.5 8.5 20 19M8.5 15.5 20 5M6.5 4a2.7 2.7 0 1 0 .1 0m-.1 10.6a2.7 2.7 0 1 0 .1 0',
  flag: 'M6 21V4l12 4.5L6 13',
  bulb: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  magnifier: 'm15 15 5.5 5.5M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13',
  restart: 'M19.5 13.5a7.6 7.6 0 1 1-2-6.7L20 9m0-5v5h-5',
};
