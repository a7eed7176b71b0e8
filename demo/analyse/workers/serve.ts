// A worker's side of a `TaskRunner`.
import { SweeperError } from 'spam-sweeper/engine';

export type Tasks = Record<string, (input: never) => unknown>;

/** An error's own fields, which are all that a worker can send of it. */
export type Problem = Pick<SweeperError, 'code' | 'message' | 'subject' | 'cell'>;

export type Answer<Result> =
  { result: Result; problem?: undefined } | { result?: undefined; problem: Problem };

async function answerOf(work: () => unknown): Promise<Answer<unknown>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (!(error instanceof SweeperError)) throw error;
    const { code, message, subject, cell } = error;
    return { problem: { code, message, subject, cell } };
  }
}

export function serve(tasks: Tasks): void {
  addEventListener('message', ({ data }: MessageEvent<{ task: string; input: never }>) => {
    answerOf(() => tasks[data.task](data.input)).then((answer) => {
      postMessage(answer);
    }, reportError);
  });
}
