import type { Answer, Tasks } from './serve.js';

const NOT_LOADED = 'Part of the page could not be loaded. Check the connection, and reload it.';

/** Runs one task at a time off the page's thread. */
export class TaskRunner<Served extends Tasks> {
  readonly #start: () => Worker;
  #worker: Worker | undefined;
  #isBusy = false;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** Drops the task that is running, with no answer. */
  stop(): void {
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }

  /** It takes the place of a task that is still running. */
  run<Task extends keyof Served>(
    task: Task,
    input: Parameters<Served[Task]>[0],
    onAnswer: (answer: Answer<Awaited<ReturnType<Served[Task]>>>) => void,
  ): void {
    this.stop();
    this.#isBusy = true;
    this.#worker ??= this.#start();
    this.#worker.onmessage = ({ data }: MessageEvent<Parameters<typeof onAnswer>[0]>) => {
      this.#isBusy = false;
      onAnswer(data);
    };
    this.#worker.onerror = () => {
      this.stop();
      onAnswer({ problem: { code: 'load-failed', message: NOT_LOADED } });
    };
    this.#worker.postMessage({ task, input });
  }
}
