// The sheet lies over a part of the board, where the keyboard's focus must not be hidden.
import { commandFor, type KeyCommand } from '../../input/keys.js';
import { forwardKey } from '../../shared/forward-key.js';
import { nextDrawing } from '../../shared/panel/next-drawing.js';
import type { CardView } from '../../view/card-view.js';
import { cellOf } from '../../view/cells.js';

/** These lead on from a finished game, as the sheet's buttons do. */
const NEXT_STEPS: readonly (KeyCommand | undefined)[] = ['new', 'new-after-end', 'hint', 'undo'];

const sheetOf = ({ element }: CardView): HTMLElement | null =>
  element.renderRoot.querySelector('[part=summary]');

export async function focusSheet(view: CardView): Promise<void> {
  await nextDrawing(view.element);
  sheetOf(view)?.focus({ preventScroll: true });
}

export const isOnBoardByKey = ({ element, device }: CardView): boolean =>
  device.current === 'keyboard' && cellOf(element.shadowRoot?.activeElement ?? null) !== null;

function isUnder(cell: Element, sheet: Element): boolean {
  const [a, b] = [cell.getBoundingClientRect(), sheet.getBoundingClientRect()];
  return a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
}

/** The game's keys work in the sheet, and it closes when the cursor goes under it. */
export function followKeys(view: CardView, close: () => void): void {
  const { element } = view;
  const onKeyDown = (event: KeyboardEvent): void => {
    const isInSheet = sheetOf(view)?.contains(event.target as Node);
    if (isInSheet && NEXT_STEPS.includes(commandFor(event, () => 0))) forwardKey(view, event);
  };
  const onKeyUp = ({ target }: Event): void => {
    const sheet = sheetOf(view);
    if (sheet && isOnBoardByKey(view) && isUnder(target as Element, sheet)) close();
  };
  element.renderRoot.addEventListener('keydown', onKeyDown as EventListener);
  // The board keeps its keys from bubbling.
  element.renderRoot.addEventListener('keyup', onKeyUp, { capture: true });
}
