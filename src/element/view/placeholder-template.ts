import { html, type TemplateResult } from 'lit';
import type { CardView } from './card-view.js';
import { outerClasses, sizesOf } from './frame-template.js';

/**
 * An empty card of the finished one's size, for a game that waits for its turn to be drawn.
 * `counts` is the toolbar's style, or null where there is no toolbar.
 */
export function placeholderTemplate(
  view: CardView,
  classes: unknown[],
  counts: string | null,
): TemplateResult {
  return html`<div class=${outerClasses(view, classes)} .style=${sizesOf(view)} aria-hidden="true">
    <div part="frame">
      <div part="toolbar" .style=${counts ?? 'display:none'}>
        <div class="gauges"></div>
        <div class="buttons"></div>
      </div>
      <div part="board"><div role="rowgroup"></div></div>
      <div part="message" class="blank"></div>
    </div>
  </div>`;
}
