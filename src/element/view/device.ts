import type { ReactiveElement } from 'lit';

export type Device = 'mouse' | 'touch' | 'keyboard';

/** A server has no matchMedia. */
const isTouchScreen = (): boolean =>
  typeof matchMedia === 'function' && matchMedia('(pointer: coarse)').matches;

/** What the player used last, which the instructions follow. */
export class DeviceInHand {
  readonly #host: ReactiveElement;
  #current: Device = isTouchScreen() ? 'touch' : 'mouse';

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  get current(): Device {
    return this.#current;
  }

  use(device: Device): void {
    if (device !== this.#current) this.#host.requestUpdate();
    this.#current = device;
  }
}
