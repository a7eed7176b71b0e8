// Opens a panel inside the card. Where that has too little room, or is taller than the window, the
// panel opens above the page, in the top layer, which no overflow or transform of the page can cut.

const LEAST_WIDTH = 260;
const LEAST_HEIGHT = 290;
const GAP = 4;

/** It leaves the toolbar free, whether that is above the board or beside it. */
export function place(dialog: HTMLDialogElement): void {
  const frame = dialog.parentElement;
  const toolbar = frame?.querySelector<HTMLElement>('[part=toolbar]');
  if (!frame || !toolbar) return;
  const { clientWidth, clientHeight } = frame;
  const { offsetTop, offsetLeft, offsetHeight, offsetWidth } = toolbar;
  const top = offsetTop + offsetHeight + GAP;
  const start = Math.max(offsetLeft, clientWidth - offsetLeft - offsetWidth);
  dialog.style.cssText = `--top:${top}px;--start:${start}px`;
  const [width, height] = frame.classList.contains('side')
    ? [start, clientHeight]
    : [clientWidth, clientHeight - top];
  const isSmall = width < LEAST_WIDTH || height < LEAST_HEIGHT;
  // Its buttons are at its foot, which the window must be able to show with the toolbar.
  const isTooTall = clientHeight > (dialog.ownerDocument.defaultView?.innerHeight ?? Infinity);
  // In a card that is not rendered, a modal dialog would block the page unseen.
  const isCramped = clientWidth > 0 && (isSmall || isTooTall);
  if (dialog.open && dialog.matches(':modal') === isCramped) return;
  const focused = dialog.querySelector<HTMLElement>(':focus');
  dialog.close();
  if (isCramped) dialog.showModal();
  else dialog.open = true;
  focused?.focus({ preventScroll: true });
}
