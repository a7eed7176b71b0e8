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

  /** Sets the reading, and whether it runs on from there. */
  set(reading: number, running: boolean): void {
    this.#reading = reading;
    this.#lastSeen = running ? this.#now() : null;
  }

  run(running: boolean): void {
    this.read();
    this.set(this.#reading, running);
  }
}
