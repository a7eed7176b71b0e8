import { html, type TemplateResult } from 'lit';

/** For a message's body. `share` goes from 0 to 1. */
export const progressTemplate = (share: number): TemplateResult =>
  html`<progress
    aria-labelledby="title"
    value=${share}
    .style=${'width:100%;accent-color:var(--hidden)'}
  ></progress>`;
