/**
 * A seeded stream of numbers: the sfc32 generator, started from a hash of the seed's text. It uses
 * 32-bit integer arithmetic alone, so it is the same in every JavaScript engine. People share
 * seeds: any change here changes their boards.
 */
export class Random {
  readonly #state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  constructor(seed: string) {
    const state = this.#state;
    for (let i = 0; i < seed.length; i++) {
      state[0] = Math.imul(state[0] ^ seed.charCodeAt(i), 0x2c1b3c6d);
      state[1] ^= this.#next();
    }
    for (let i = 0; i < 12; i++) this.#next();
  }

  /** A whole number from 0 to `limit - 1`, each equally likely. */
  below(limit: number): number {
    const spareBits = Math.clz32((limit - 1) | 1);
    for (;;) {
      const value = this.#next() >>> spareBits;
      if (value < limit) return value;
    }
  }

  #next(): number {
    const state = this.#state;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }
}

export const randomSeed = (): string =>
  Math.random().toString(36).slice(2) + Math.random().toString(36).slice(2);
