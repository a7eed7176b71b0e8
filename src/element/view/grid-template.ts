import { html, nothing, type TemplateResult } from 'lit';
import type { GameStore } from '../store/game-store.js';
import { nameOfCell, phrase } from '../text/phrases.js';
import type { Translator } from '../text/translator.js';
import type { BoardWindow } from './board-window.js';

/** The grid around the cells, which draw-cells.ts puts in. */
export function gridTemplate(
  { state, config }: GameStore,
  translator: Translator,
  window: BoardWindow,
): TemplateResult {
  const { rows, columns, dealing } = state!;
  const label = translator.trace(phrase('board', { rows, columns }));
  const cellsForeign = translator.trace(nameOfCell(phrase('hidden'), window.cursor)).foreign;
  return html`<div
    part="board"
    role="grid"
    tabindex="-1"
    translate="no"
    lang=${label.foreign ? 'en' : nothing}
    aria-label=${label.words}
    aria-rowcount=${rows}
    aria-colcount=${columns}
    aria-readonly=${config.readOnly || nothing}
    aria-busy=${dealing}
    @scroll=${window.measure}
  >
    <div role="rowgroup" lang=${cellsForeign ? 'en' : (translator.language ?? nothing)}>
      <div class="cue" aria-hidden="true"></div>
    </div>
  </div>`;
}
