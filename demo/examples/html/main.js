import 'spam-sweeper';

const game = document.querySelector('spam-sweeper');
let moves = 0;

game.addEventListener('sweeper-move', ({ detail }) => {
  document.querySelector('output').textContent = `${++moves} moves, ${detail.state.status}`;
});
document.querySelector('button').addEventListener('click', () => (game.size += 2));
