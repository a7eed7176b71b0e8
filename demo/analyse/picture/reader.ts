import { TaskRunner } from '../workers/runner.js';
import type { PictureTasks } from './worker.js';

export const reader = new TaskRunner<PictureTasks>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
