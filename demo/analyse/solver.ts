import type { SweeperError } from 'spam-sweeper/engine';
import type { Tasks } from './solver-worker.js';

/** An error's own fields, which are all that a worker can send of it. */
export type Problem = Pick<SweeperError, 'code' | 'message' | 'subject' | 'cell'>;

export type Answer<Task extends keyof Tasks> =
  | { result: ReturnType<Tasks[Task]>; problem?: undefined }
  | { result?: undefined; problem: Problem };

let worker: Worker | undefined;
let isBusy = false;

export function stopSolving(): void {
  if (!isBusy) return;
  worker?.terminate();
  worker = undefined;
  isBusy = false;
}

/** Runs a task off the page's thread. A task that is still running is dropped, with no answer. */
export function solve<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>[0],
  onAnswer: (answer: Answer<Task>) => void,
): void {
  stopSolving();
  isBusy = true;
  worker ??= new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Answer<Task>>) => {
    isBusy = false;
    onAnswer(data);
  };
  worker.onerror = () => {
    stopSolving();
    const message = 'The solver could not be loaded. Check the connection, and reload the page.';
    onAnswer({ problem: { code: 'load-failed', message } });
  };
  worker.postMessage({ task, input });
}
