// The solver's calls take up to a few seconds and cannot be sliced from outside, so they run here.
import { Game, SweeperError, type Snapshot } from 'spam-sweeper/engine';
import { hint, probabilities, review, type Position } from 'spam-sweeper/solver';

const TASKS = {
  review: (snapshot: Snapshot) => review(Game.restore(snapshot)),
  advise: (position: Position) => ({ odds: probabilities(position), step: hint(position) }),
};

export type Tasks = typeof TASKS;

addEventListener('message', ({ data }: MessageEvent<{ task: keyof Tasks; input: never }>) => {
  try {
    postMessage({ result: TASKS[data.task](data.input) });
  } catch (error) {
    if (!(error instanceof SweeperError)) throw error;
    const { code, message, subject, cell } = error;
    postMessage({ problem: { code, message, subject, cell } });
  }
});
