import type { ReactiveElement } from 'lit';
import type { Announcer } from '../view/announcer.js';
import type { Device } from '../view/gestures.js';

/** What holds anywhere on the card: instructions follow the device, and buttons keep their keys. */
export function listenOnCard(
  element: ReactiveElement,
  root: ShadowRoot,
  announcer: Announcer,
): void {
  const use = (device: Device): void => {
    if (device !== announcer.device) element.requestUpdate();
    announcer.device = device;
  };
  const onKey = (event: Event): void => {
    const { key, target } = event as KeyboardEvent;
    // Shift and Control are also held for a click.
    if (!/^(Shift|Control|Alt|Meta)/.test(key)) use('keyboard');
    if ((key === ' ' || key === 'Enter') && (target as Element).localName === 'button')
      event.stopPropagation();
  };
  root.addEventListener(
    'pointerdown',
    (event) => use((event as PointerEvent).pointerType === 'mouse' ? 'mouse' : 'touch'),
    true,
  );
  // The Tab that brings a player here goes down elsewhere, and comes up here.
  for (const type of ['keydown', 'keyup']) root.addEventListener(type, onKey, true);
}
