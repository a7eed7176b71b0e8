import { Game } from 'spam-sweeper/engine';
import { median, row } from './report.js';

function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

function flagAndUndo(game) {
  const { rows } = game.state;
  for (let n = 0; n < 1000; n++) {
    game.flag(n % rows, 3);
    game.undo();
  }
}

export function engine() {
  console.log('Engine');
  const flood = timed(() => new Game({ size: 1000, mines: 1, seed: 'bench' }).reveal(500, 500));
  console.log(`  Dealing 1000×1000 with one mine and opening it, cold: ${flood.toFixed(0)} ms`);
  const games = [1000, 12].map((size) => new Game({ size, rules: 'classic', seed: 'bench' }));
  // In turns, so that both sizes meet the same state of the compiler.
  const rounds = Array.from({ length: 201 }, () =>
    games.map((game) => timed(() => flagAndUndo(game))),
  );
  const [large, small] = [0, 1].map((n) => median(rounds.map((round) => round[n])));
  row('1000 moves+undos', large, 'on 1000×1000, against 12×12', small);
}
