import { Game } from 'spam-sweeper/engine';
import { hint, probabilities } from 'spam-sweeper/solver';

const GAMES = 20_000;

/**
 * Opens every certain cell at once and asks for a hint only when none is left. Certain steps lead
 * to the same position in any order, so this ends as following each hint would, many times sooner.
 */
function playExpert(seed) {
  const game = new Game({ level: 'expert', rules: 'classic', firstClick: 'safe', seed });
  game.reveal(0, 0);
  while (game.state.status === 'playing') {
    const position = { view: game.view(), mines: 99 };
    let opened = false;
    probabilities(position).forEach((risk, cell) => {
      const action = { 0: 'reveal', 1: 'flag' }[risk];
      const [row, column] = [Math.floor(cell / 30), cell % 30];
      if (action && game.cell(row, column) === '?') opened = game[action](row, column) || opened;
    });
    if (opened) continue;
    const { row, column } = hint(position);
    game.reveal(row, column);
  }
  return game.state.status === 'won';
}

export function winRate() {
  let wins = 0;
  for (let seed = 0; seed < GAMES; seed++) wins += playExpert(`expert-${seed}`);
  const rate = wins / GAMES;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / GAMES);
  console.log('Following hints on expert from a safe corner');
  console.log(
    `  ${wins} of ${GAMES} won: ${(100 * rate).toFixed(1)}% ± ${(100 * margin).toFixed(1)} (95%)`,
  );
}
