/** Tab goes round an open panel. From the button that opened it, it goes into the panel. */
export function keepTabInside(panel: Element, event: KeyboardEvent): void {
  const target = event.target as Element;
  const stops = [...panel.querySelectorAll<HTMLElement>('*')].filter(
    (each) => each.tabIndex >= 0 && each.offsetParent !== null,
  );
  if (event.shiftKey) stops.reverse();
  const ahead = event.shiftKey
    ? Node.DOCUMENT_POSITION_PRECEDING
    : Node.DOCUMENT_POSITION_FOLLOWING;
  const hasNext = stops.some((stop) => target.compareDocumentPosition(stop) & ahead);
  if (panel.contains(target) && hasNext) return;
  event.preventDefault();
  // A page's own focus trap would move the focus again.
  event.stopPropagation();
  stops.at(0)?.focus();
}
