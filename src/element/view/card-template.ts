import { nothing, type TemplateResult } from 'lit';
import { isOver } from '../../engine/status.js';
import type { SweeperState } from '../store/types.js';
import type { CardView } from './card-view.js';
import { frameTemplate } from './frame-template.js';
import { gridTemplate } from './grid-template.js';
import { bestTime } from './messages.js';
import { textTemplate } from './text-template.js';
import { buttonTemplate, toolbarTemplate, type ControlsView } from './toolbar-template.js';

function asideTemplate(view: CardView, state: SweeperState, { aside }: ControlsView): unknown {
  if (aside) return buttonTemplate(view, aside, 'aside');
  const { translator } = view.language;
  const best =
    state.status === 'ready' && state.bestMs !== null && bestTime(view.store, state.bestMs);
  return [view.layers.drawn('aside', translator), textTemplate(translator, [best])];
}

/** Puts a valid game's card together. `unfitted` hides it until the code for `fit` has loaded. */
export function cardTemplate(
  view: CardView,
  state: SweeperState,
  { controls, unfitted }: { controls: ControlsView; unfitted: boolean },
): TemplateResult {
  const { readOnly } = view.store.page;
  const toolbar = toolbarTemplate(view, state, controls);
  return frameTemplate(view, {
    toolbar,
    grid: gridTemplate(view, state),
    aside: asideTemplate(view, state, controls),
    classes: [
      readOnly ? 'readonly' : `${state.mode}-mode`,
      readOnly && toolbar === nothing && 'bare',
      // Not the status, or the first move would have every hidden cell styled again.
      !readOnly && !isOver(state.status) && 'takes-moves',
      view.store.round.setup.day !== null && !readOnly && 'daily',
      unfitted && 'unfitted',
    ],
    wordless: view.screenWatch.deferred && !readOnly,
  });
}
