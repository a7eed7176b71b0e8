import type { TemplateResult } from 'lit';
import { isOver } from '../../engine/status.js';
import type { SweeperState } from '../store/types.js';
import type { CardView } from './card-view.js';
import { isLocked } from './form-field.js';
import { frameTemplate } from './frame-template.js';
import { gridTemplate } from './grid-template.js';
import { isReviewing, reviewedGame } from './modals.js';
import { placeholderTemplate } from './placeholder-template.js';
import {
  buttonTemplate,
  toolbarCounts,
  toolbarTemplate,
  type ControlsView,
} from './toolbar-template.js';

function classesOf(view: CardView, { mode, status }: SweeperState): unknown[] {
  const { store, layers } = view;
  const reviewing = isReviewing(view) ? 'reviewing' : undefined;
  if (store.session.page.readOnly) {
    return ['readonly', reviewing, (layers.top('message') ?? layers.top('warning')) && 'captioned'];
  }
  return [
    `${mode}-mode`,
    // Not the status, or the first move would have every hidden cell styled again.
    reviewing ?? (!isOver(status) && !isLocked(view) && 'takes-moves'),
  ];
}

/** Puts a valid game's card together. `extraClasses` are for the styles of what is plugged in. */
export function cardTemplate(
  view: CardView,
  state: SweeperState,
  controls: ControlsView,
  extraClasses: unknown[],
): TemplateResult {
  const { readOnly } = view.store.session.page;
  const counts = toolbarCounts(view.store.session, controls);
  const classes = [...classesOf(view, state), readOnly && !counts && 'bare', ...extraClasses];
  if (view.screenWatch.awaitsTurn) return placeholderTemplate(view, classes, counts);
  const shown = { ...state, ...reviewedGame(view)?.state };
  return frameTemplate(view, {
    toolbar: counts && toolbarTemplate(view, shown, controls, counts),
    grid: gridTemplate(view, shown),
    aside: controls.aside
      ? buttonTemplate(view, controls.aside, 'aside')
      : view.layers.drawn('aside', view.language.translator),
    classes,
    wordless: view.screenWatch.deferred && !readOnly,
  });
}
