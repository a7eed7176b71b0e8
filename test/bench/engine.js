import { Game } from 'spam-sweeper/engine';
import { median, row } from './report.js';

function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

function flagAndUndoMs(size) {
  const game = new Game({ size, rules: 'classic', seed: 'bench' });
  const rounds = Array.from({ length: 21 }, () =>
    timed(() => {
      for (let n = 0; n < 1000; n++) game.undo(game.flag(n % size, 3));
    }),
  );
  return median(rounds);
}

export function engine() {
  console.log('Engine');
  const flood = timed(() => new Game({ size: 1000, mines: 1, seed: 'bench' }).reveal(500, 500));
  console.log(`  Dealing 1000×1000 with one mine and opening it, cold: ${flood.toFixed(0)} ms`);
  flagAndUndoMs(12);
  row('1000 moves+undos', flagAndUndoMs(1000), 'on 1000×1000, against 12×12', flagAndUndoMs(12));
}
