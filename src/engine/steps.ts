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
