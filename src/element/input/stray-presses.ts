// A press acts only on what was under it when it began. The second of a double click or tap
// belongs to the first.

/** The longest pause, and the longest way, between the presses of a double click or tap. */
export const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PX = 24;

const pressableAt = (element: EventTarget | null): Element | null =>
  (element as Element | null)?.closest('button, label, [role=grid]') ?? null;

function stop(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** Keeps presses from whatever has come under the pointer since they began. */
export function ignoreStrayPresses(root: ShadowRoot): void {
  let began: { target: Element; x: number; y: number } | null = null;
  let releasedAt = 0;
  let isStray = false;
  /** A label passes its click on to its field, as a second one. */
  let hasClicked = false;

  const follows = ({ timeStamp }: Event): boolean => timeStamp - releasedAt < DOUBLE_PRESS_MS;
  const onPress = (event: PointerEvent): void => {
    const { clientX: x, clientY: y } = event;
    isStray =
      began !== null &&
      follows(event) &&
      Math.hypot(x - began.x, y - began.y) < DOUBLE_PRESS_PX &&
      pressableAt(root.elementFromPoint(began.x, began.y)) !== began.target;
    const target = pressableAt(event.target);
    hasClicked = false;
    if (isStray) stop(event);
    // A script's events need not say where they are.
    else began = target && event.isTrusted ? { target, x, y } : null;
  };
  const onRelease = ({ timeStamp }: Event): void => {
    releasedAt = timeStamp;
  };
  const onClick = (event: MouseEvent): void => {
    // The click of a key or a script has no `detail`, and belongs to no press.
    const hasStrayed =
      event.detail > 0 && !hasClicked && began && pressableAt(event.target) !== began.target;
    if ((isStray || hasStrayed) && follows(event)) stop(event);
    isStray = false;
    hasClicked = true;
  };
  // The board has acted by now. A click would go to what is there next, which may be the page's.
  const onTouchEnd = (event: Event): void => {
    if (event.cancelable && began?.target.matches('[role=grid]')) event.preventDefault();
  };
  root.addEventListener('pointerdown', onPress as EventListener, { capture: true });
  root.addEventListener('pointerup', onRelease, { capture: true });
  root.addEventListener('click', onClick as EventListener, { capture: true });
  root.addEventListener('touchend', onTouchEnd, { capture: true });
}
