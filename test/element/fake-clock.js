// Lets a test move the page's time on, in place of waiting.
const { setTimeout: realSetTimeout, clearTimeout: realClearTimeout } = window;
const realNow = performance.now.bind(performance);

let skippedMs = 0;
performance.now = () => realNow() + skippedMs;

/** The timers that are held, by id. */
const held = new Map();
/** The real ids of those that were held once. */
const released = new Map();

export const soon = (callback) => realSetTimeout(callback);

/** Moves the clock on, and fires the held timers that this makes due. */
export function passTime(ms) {
  skippedMs += ms;
  for (const [id, timer] of [...held]) {
    timer.leftMs -= ms;
    if (timer.leftMs <= 0 && held.delete(id)) timer.callback();
  }
}

/** For input that must count as quick, however busy the machine is. */
export async function withClockStopped(work) {
  const running = performance.now;
  // Whole, so that no difference of two readings is rounded down.
  const now = Math.ceil(running());
  const skippedBefore = skippedMs;
  performance.now = () => now + skippedMs - skippedBefore;
  try {
    return await work();
  } finally {
    performance.now = running;
  }
}

window.clearTimeout = (id) => {
  held.delete(id);
  realClearTimeout(released.get(id) ?? id);
};

/** A timer that is set during `work` waits for `passTime`. Afterwards it runs on in real time. */
export async function withTimersHeld(work) {
  window.setTimeout = (callback, leftMs = 0) => {
    const id = realSetTimeout(() => {});
    held.set(id, { callback, leftMs });
    return id;
  };
  try {
    return await work();
  } finally {
    window.setTimeout = realSetTimeout;
    for (const [id, { callback, leftMs }] of held)
      released.set(id, realSetTimeout(callback, leftMs));
    held.clear();
  }
}
