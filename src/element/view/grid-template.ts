import { html, nothing, type TemplateResult } from 'lit';
import type { SweeperState } from '../store/types.js';
import { phrase } from '../text/phrases.js';
import type { CardView } from './card-view.js';
import { isLocked } from './form-field.js';

/** The grid around the cells, which draw-cells.ts puts in. */
export function gridTemplate(
  view: CardView,
  { rows, columns, dealing }: SweeperState,
): TemplateResult {
  const { translator } = view.language;
  const label = phrase('board', { rows, columns });
  const cellsLang = translator.langOf(phrase('cell'), phrase('hidden')) ?? translator.language;
  return html`<div
    part="board"
    role="grid"
    tabindex="-1"
    translate="no"
    lang=${translator.langOf(label) ?? nothing}
    aria-label=${label(translator)}
    aria-rowcount=${rows}
    aria-colcount=${columns}
    aria-readonly=${isLocked(view) || nothing}
    aria-busy=${dealing}
    @scroll=${view.boardWindow.measure}
  >
    <div role="rowgroup" lang=${cellsLang ?? nothing}>
      <div class="cue" aria-hidden="true"></div>
    </div>
  </div>`;
}
