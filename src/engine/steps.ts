/**
 * Long work as a generator: it yields wherever it can be interrupted, with its progress from 0 to
 * 1 where it knows it. A script runs it to the end; the element runs it in slices.
 */
export type Steps<Result> = Generator<number | undefined, Result, undefined>;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** About a millisecond of simple work on cells. */
export const RUN_LENGTH = 20_000;

/** Covers `from` up to `to` in runs, and yields between them. */
export function* inRuns(
  from: number,
  to: number,
  work: (from: number, to: number) => void,
  length: number = RUN_LENGTH,
): Steps<void> {
  for (let at = from; at < to; at += length) {
    if (at > from) yield;
    work(at, Math.min(to, at + length));
  }
}
