import { nothing, type TemplateResult } from 'lit';
import { isOver } from '../../engine/status.js';
import type { GameStore } from '../store/game-store.js';
import type { Announcer } from './announcer.js';
import type { BoardWindow } from './board-window.js';
import { frameTemplate } from './frame-template.js';
import { gridTemplate } from './grid-template.js';
import { bestTime } from './messages.js';
import { textTemplate } from './text-template.js';
import {
  takeBackTemplate,
  toolbarTemplate,
  type Button,
  type ToolbarView,
} from './toolbar-template.js';

/** Puts the whole card together. `unfitted` hides it until the code for `fit` has loaded. */
export function cardTemplate(
  { store, announcer, window }: { store: GameStore; announcer: Announcer; window: BoardWindow },
  onPress: (button: Button) => unknown,
  unfitted?: boolean,
): TemplateResult {
  const { state, config, history } = store;
  if (!state) return frameTemplate({ state, announcer });
  const { readOnly, cellSize } = config;
  const { translator, layers } = announcer;
  const controls: ToolbarView = {
    store,
    translator,
    pressed: layers.all('pressed'),
    onPress(button, event) {
      // Inside a link, the click would follow it.
      event.preventDefault();
      // Space should then toggle the mode, not press this button again.
      if (event.detail > 0 || button === 'take-back') window.focus(window.cursor, !event.detail);
      onPress(button);
    },
  };
  const toolbar = toolbarTemplate(controls);
  const best = state.status === 'ready' && state.bestMs !== null && bestTime(state.bestMs);
  return frameTemplate({
    state,
    announcer,
    toolbar,
    grid: gridTemplate(store, translator, window),
    aside:
      history.previous && !readOnly
        ? takeBackTemplate(controls)
        : (layers.top('aside')?.(translator) ?? textTemplate(translator, [best])),
    classes: [
      readOnly ? 'readonly' : `${state.mode}-mode`,
      readOnly && toolbar === nothing && 'bare',
      // Not the status, or the first move would have every hidden cell styled again.
      !readOnly && !isOver(state.status) && 'takes-moves',
      unfitted && 'unfitted',
    ],
    cellSize,
    wordless: window.deferred && !readOnly,
  });
}
