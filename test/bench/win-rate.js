import { Game } from 'spam-sweeper/engine';
import { hint, probabilities } from 'spam-sweeper/solver';

const GAMES = 20_000;

/**
 * Opens every certain cell at once and asks for a hint only when none is left. Certain steps lead
 * to the same position in any order, so this ends as following each hint would, many times sooner.
 */
function play(level, seed, times) {
  const game = new Game({ level, rules: 'classic', firstClick: 'safe', seed });
  const { columns, mines } = game.state;
  game.reveal(0, 0);
  while (game.state.status === 'playing') {
    const position = { view: game.view(), mines };
    let opened = false;
    probabilities(position).forEach((risk, cell) => {
      const action = { 0: 'reveal', 1: 'flag' }[risk];
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      if (action && game.cell(row, column) === '?') opened = game[action](row, column) || opened;
    });
    if (opened) continue;
    const began = performance.now();
    const { row, column } = hint(position);
    times.push(performance.now() - began);
    game.reveal(row, column);
  }
  return game.state.status === 'won';
}

export function winRate() {
  console.log('Following hints from a safe corner');
  for (const level of ['expert', 'intermediate', 'beginner']) {
    const times = [];
    let wins = 0;
    for (let seed = 0; seed < GAMES; seed++) wins += play(level, `${level}-${seed}`, times);
    const rate = wins / GAMES;
    const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / GAMES);
    const slowest = times.reduce((a, b) => Math.max(a, b));
    console.log(
      `  ${level}: ${wins} of ${GAMES} won, ${(100 * rate).toFixed(1)}% ± ${(100 * margin).toFixed(1)} (95%);`,
      `the slowest guess took ${Math.round(slowest)} ms`,
    );
  }
}
