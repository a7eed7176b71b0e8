import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { writeCode } from 'spam-sweeper/formats';
import { hint } from 'spam-sweeper/solver';
import { drills } from './load.js';

/** Follows the hints, and then opens the next mine that one points out. Null if a guess came first. */
function lostByMistake(options, after) {
  const game = new Game({ ...options, firstClick: 'marked' });
  game.play({ action: 'reveal', ...game.state.start });
  while (game.state.status === 'playing') {
    const step = hint({ view: game.view(), mines: game.state.mines });
    if (step.kind === 'guess') return null;
    game.play(
      game.moves.length > after && step.kind === 'mine' ? { ...step, action: 'reveal' } : step,
    );
  }
  return game.state.status === 'lost' ? game : null;
}

test('a mistake and a needless guess each give the position before them', () => {
  const game = new Game({ board: '__../*.../...*' });
  game.reveal(2, 0);
  game.reveal(1, 0);
  assert.deepEqual(
    drills.mistakesIn(writeCode(game)).map((board) => board.join('/')),
    ['__../*.../...*', '__../*.../_..*'],
  );
});

test('a guess that had to be made gives none', () => {
  const game = new Game({ board: '*___!./.___!!' });
  game.reveal(0, 0);
  assert.deepEqual(drills.mistakesIn(writeCode(game)), []);
});

test('nine in ten mistakes on expert give a piece that fits a phone, with a certain step under both rules', () => {
  const games = Array.from({ length: 150 }, (_, seed) =>
    lostByMistake({ level: 'expert', seed, rules: seed % 2 ? 'classic' : 'spam' }, seed),
  ).filter(Boolean);
  const pieces = games.flatMap((game) => drills.mistakesIn(writeCode(game)));
  assert.ok(
    games.length > 50 && pieces.length >= 0.9 * games.length,
    `${pieces.length} of ${games.length}`,
  );
  for (const board of pieces) {
    const [spam, classic] = ['spam', 'classic'].map((rules) =>
      drills.hiddenCellsOf(new Game({ board, rules })),
    );
    assert.ok(drills.isDrillBoard(board.join('/')) && spam.some(drills.isCertain), board.join('/'));
    assert.deepEqual(drills.answersAmong(classic), drills.answersAmong(spam));
  }
});
