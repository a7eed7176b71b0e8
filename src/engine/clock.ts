/** A stopwatch in whole milliseconds. It never runs backward, even if `now` does. */
export class Clock {
  readonly #now: () => number;
  #reading = 0;
  #lastSeen: number | null = null;

  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
  }

  read(): number {
    if (this.#lastSeen !== null) {
      const now = this.#now();
      if (now > this.#lastSeen) this.#reading += now - this.#lastSeen;
      this.#lastSeen = now;
    }
    return Math.round(this.#reading);
  }

  /** It goes on from there, if it is running. */
  set(reading: number): void {
    this.#reading = reading;
    if (this.#lastSeen !== null) this.#lastSeen = this.#now();
  }

  start(): void {
    this.#lastSeen ??= this.#now();
  }

  stop(): void {
    this.read();
    this.#lastSeen = null;
  }
}
