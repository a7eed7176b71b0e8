import type { CardView } from '../view/card-view.js';

/** Has the board take a key that was pressed elsewhere, if it is one of its own. */
export function forwardKey({ boardWindow }: CardView, event: KeyboardEvent): void {
  const { key, code, repeat, shiftKey, ctrlKey, metaKey, altKey } = event;
  const pressed = { key, code, repeat, shiftKey, ctrlKey, metaKey, altKey };
  const copy = new KeyboardEvent('keydown', { ...pressed, bubbles: true, cancelable: true });
  boardWindow.board?.dispatchEvent(copy);
  if (!copy.defaultPrevented) return;
  event.preventDefault();
  event.stopPropagation();
}
