import type { SolverTasks } from './solver-worker.js';
import { TaskRunner } from './workers/runner.js';

export const newSolver = (): TaskRunner<SolverTasks> =>
  new TaskRunner(
    () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
  );

/** It works on what the page shows. */
export const solver = newSolver();
