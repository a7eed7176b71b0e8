import type { Mode } from './types.js';

/** The mode in force. The page and the player both set it, through the one property. */
export class Modes {
  readonly #host: { mode?: Mode | null };
  #current: Mode = 'reveal';
  #pages: Mode = 'reveal';
  #first: Mode | null = null;

  constructor(host: { mode?: Mode | null }) {
    this.#host = host;
  }

  get current(): Mode {
    return this.#current;
  }

  /** What the page set last, whatever the player has switched to since. */
  get pages(): Mode {
    return this.#pages;
  }

  /** The mode that a reload must bring back. Null if the page starts in it anyway. */
  get toStore(): Mode | null {
    return this.#current === this.#first ? null : this.#current;
  }

  /** Takes in the property's value, and returns whether the page has changed it. */
  follow(mode: Mode): boolean {
    this.#first ??= mode;
    if (mode === this.#current) return false;
    this.#current = mode;
    this.#pages = mode;
    return true;
  }

  /** For the player. Returns whether it is another mode. */
  switchTo(mode: Mode): boolean {
    if (mode === this.#current) return false;
    this.#current = mode;
    this.#host.mode = mode;
    return true;
  }
}
