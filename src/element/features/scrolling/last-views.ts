import type { GameReader } from '../../../engine/reader.js';
import { returnTo, viewPlaceOf, type ViewPlace } from '../../shared/view-place.js';
import type { CardView } from '../../view/card-view.js';

/** A game that comes back onto the board is seen as it was when it left. */
export function keepLastViews(view: CardView): void {
  const lastViews = new WeakMap<GameReader, ViewPlace>();
  // By the time that a replacement is heard of, the cursor has gone to the new game.
  let drawn = viewPlaceOf(view);
  const note = (): void => {
    drawn = viewPlaceOf(view);
  };
  view.element.addController({ hostUpdated: note });
  view.boardWindow.onMeasure(note);
  view.store.subscribe((change, { game }) => {
    if (change.type !== 'replace') return;
    lastViews.set(change.from.game, drawn);
    const lastView = lastViews.get(game);
    if (lastView) returnTo(view, lastView);
  });
}
