import type { TemplateResult } from 'lit';
import { isOver } from '../../engine/status.js';
import type { SweeperState } from '../store/types.js';
import type { CardView } from './card-view.js';
import { frameTemplate } from './frame-template.js';
import { gridTemplate } from './grid-template.js';
import { bestTime } from './messages.js';
import { placeholderTemplate } from './placeholder-template.js';
import { textTemplate } from './text-template.js';
import {
  buttonTemplate,
  toolbarCounts,
  toolbarTemplate,
  type ControlsView,
} from './toolbar-template.js';

function asideTemplate(view: CardView, state: SweeperState, { aside }: ControlsView): unknown {
  if (aside) return buttonTemplate(view, aside, 'aside');
  const { translator } = view.language;
  const isReady = state.status === 'ready' && !view.layers.top('game');
  const best = isReady && state.bestMs !== null && bestTime(view.store, state.bestMs);
  return [view.layers.drawn('aside', translator), textTemplate(translator, [best])];
}

function classesOf({ store, layers }: CardView, { mode, status }: SweeperState): unknown[] {
  const reviewing = layers.top('game') && 'reviewing';
  if (store.page.readOnly) {
    return ['readonly', reviewing, (layers.top('message') ?? layers.top('warning')) && 'captioned'];
  }
  return [
    `${mode}-mode`,
    // Not the status, or the first move would have every hidden cell styled again.
    reviewing ?? (!isOver(status) && 'takes-moves'),
    store.round.setup.day !== null && 'daily',
  ];
}

/** Puts a valid game's card together. `unfitted` hides it until the code for `fit` has loaded. */
export function cardTemplate(
  view: CardView,
  state: SweeperState,
  { controls, unfitted }: { controls: ControlsView; unfitted: boolean },
): TemplateResult {
  const { readOnly } = view.store.page;
  const counts = toolbarCounts(view.store, controls);
  const classes = [
    ...classesOf(view, state),
    readOnly && !counts && 'bare',
    unfitted && 'unfitted',
  ];
  if (view.screenWatch.awaitsTurn) return placeholderTemplate(view, classes, counts);
  const shown = { ...state, ...view.layers.top('game')?.state };
  return frameTemplate(view, {
    toolbar: counts && toolbarTemplate(view, shown, controls, counts),
    grid: gridTemplate(view, shown),
    aside: asideTemplate(view, state, controls),
    classes,
    wordless: view.screenWatch.deferred && !readOnly,
  });
}
