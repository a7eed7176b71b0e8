// The solver's calls take up to a few seconds and cannot be sliced from outside, so they run here.
import { Game, type Snapshot } from 'spam-sweeper/engine';
import { review } from 'spam-sweeper/solver';
import { solutionOf } from './position/solution.js';
import { tagsFor } from './position/tags.js';
import { serve } from './workers/serve.js';

const TASKS = {
  review: (snapshot: Snapshot) => review(Game.restore(snapshot)),
  advise: solutionOf,
  tags: tagsFor,
};

export type SolverTasks = typeof TASKS;

serve(TASKS);
