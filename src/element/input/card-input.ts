import type { DeviceInHand } from '../view/device.js';

/** What holds anywhere on the card: instructions follow the device, and buttons keep their keys. */
export function listenOnCard(root: ShadowRoot, device: DeviceInHand): void {
  const onKey = (event: Event): void => {
    const { key, target } = event as KeyboardEvent;
    // Shift and Control are also held for a click.
    if (!/^(Shift|Control|Alt|Meta)/.test(key)) device.use('keyboard');
    if ((key === ' ' || key === 'Enter') && (target as Element).localName === 'button') {
      event.stopPropagation();
    }
  };
  const onPointer = (event: Event): void => {
    device.use((event as PointerEvent).pointerType === 'mouse' ? 'mouse' : 'touch');
  };
  root.addEventListener('pointerdown', onPointer, { capture: true });
  // The Tab that brings a player here goes down elsewhere, and comes up here.
  for (const type of ['keydown', 'keyup']) root.addEventListener(type, onKey, { capture: true });
}
