import type { Steps } from '../../engine/steps.js';

const SLICE_MS = 8;

/** A message is not throttled as a timer is, in a chain or in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Runs long work between frames. Gives undefined if `signal` aborts first. */
export async function inSlices<Result>(
  steps: Steps<Result>,
  signal?: AbortSignal,
  onProgress?: (progress: number) => void,
): Promise<Result | undefined> {
  for (let progress = 0; !signal?.aborted; await nextTask()) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = steps.next();
      // Drawing the answer is work too, so it gets a task of its own after a slice that was long.
      if (step.done)
        return performance.now() > end - SLICE_MS / 2
          ? nextTask().then(() => step.value)
          : step.value;
      progress = step.value ?? progress;
    }
    onProgress?.(progress);
  }
  return undefined;
}
