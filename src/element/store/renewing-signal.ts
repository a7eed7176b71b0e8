/** An abort signal that a fresh one replaces each time that it aborts. */
export class RenewingSignal {
  #controller = new AbortController();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(): void {
    const aborted = this.#controller;
    this.#controller = new AbortController();
    aborted.abort();
  }
}
