import type { Cell } from '../../engine/types.js';
import type { ScrollPlace } from '../view/board-window.js';
import type { CardView } from '../view/card-view.js';
import { nextDrawing } from './panel/next-drawing.js';

/** Where the player is looking. */
export interface ViewPlace {
  cell: Cell;
  place: ScrollPlace;
}

export const viewPlaceOf = ({ cursor, boardWindow }: CardView): ViewPlace => ({
  cell: cursor.cell,
  place: boardWindow.place,
});

/** The board scrolls once it has been drawn at its size. */
export function returnTo(
  { element, cursor, boardWindow }: CardView,
  { cell, place }: ViewPlace,
): void {
  cursor.moveTo(cell);
  boardWindow.scrollTo([]);
  void nextDrawing(element).then(() => {
    boardWindow.board?.scrollTo(place);
    boardWindow.measure();
  });
}
