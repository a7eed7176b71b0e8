// A button that goes away when pressed leaves something else under a double click's second press.

/** The longest pause, and the longest way, between the presses of a double click or tap. */
export const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PX = 24;

const pressableAt = (element: EventTarget | null): Element | null =>
  (element as Element | null)?.closest('button, label, [role=grid]') ?? null;

/** Ignores a second press in one place, if what the first one hit is no longer there. */
export function ignoreStrayPresses(root: ShadowRoot): void {
  let first: { target: Element; x: number; y: number } | null = null;
  let releasedAt = 0;
  let isStray = false;

  const follows = ({ timeStamp }: Event): boolean => timeStamp - releasedAt < DOUBLE_PRESS_MS;
  const stop = (event: Event): void => {
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  const onPress = (event: PointerEvent): void => {
    const { clientX: x, clientY: y } = event;
    isStray =
      first !== null &&
      follows(event) &&
      Math.hypot(x - first.x, y - first.y) < DOUBLE_PRESS_PX &&
      pressableAt(root.elementFromPoint(first.x, first.y)) !== first.target;
    const target = pressableAt(event.target);
    if (isStray) stop(event);
    // A script's events need not say where they are.
    else first = target && event.isTrusted ? { target, x, y } : null;
  };
  const onRelease = ({ timeStamp }: Event): void => {
    releasedAt = timeStamp;
  };
  const onClick = (event: Event): void => {
    if (isStray && follows(event)) stop(event);
    isStray = false;
  };
  root.addEventListener('pointerdown', onPress as EventListener, { capture: true });
  root.addEventListener('pointerup', onRelease, { capture: true });
  root.addEventListener('click', onClick, { capture: true });
}
