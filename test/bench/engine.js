import { Game } from 'spam-sweeper/engine';
import { hint, layoutFor, probabilities } from 'spam-sweeper/solver';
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

/** The positions after every 25th move of 20 expert games that the solver plays. */
function expertPositions() {
  const positions = [];
  for (let seed = 0; seed < 20; seed++) {
    const game = new Game({ level: 'expert', seed });
    game.reveal(8, 15);
    for (let move = 0; game.state.status === 'playing'; move++) {
      const position = { view: game.view(), mines: game.state.mines };
      if (move % 25 === 0) positions.push(position);
      game.play(hint(position));
    }
  }
  return positions;
}

function drawingLayouts() {
  const ratios = expertPositions().map((position) => {
    const rounds = Array.from({ length: 21 }, (_, seed) => [
      timed(() => layoutFor({ ...position, seed })),
      timed(() => probabilities(position)),
    ]);
    const [drawing, counting] = [0, 1].map((n) => median(rounds.map((round) => round[n])));
    return drawing / counting;
  });
  const [usual, worst] = [median(ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
  console.log(
    `  layoutFor on ${ratios.length} expert positions takes ${usual}× as long as probabilities, and at most ${worst}×`,
  );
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
  drawingLayouts();
}
