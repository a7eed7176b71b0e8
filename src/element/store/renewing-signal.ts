/** An abort signal that a fresh one replaces each time that it aborts. */
export class RenewingSignal {
  /** Made on first use, since aborting is slow even with nobody listening. */
  #controller?: AbortController;

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  abort(): void {
    const aborted = this.#controller;
    this.#controller = undefined;
    aborted?.abort();
  }
}
