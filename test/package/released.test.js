// What users stored with a release must open in every later one. Mend the code, never the fixtures.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { readGame } from 'spam-sweeper/formats';
import { generateNoGuess } from 'spam-sweeper/solver';

const services = { deal: generateNoGuess, now: () => 0 };

for (const version of readdirSync('test/fixtures')) {
  const fixtures = (name) =>
    JSON.parse(readFileSync(`test/fixtures/${version}/${name}.json`, 'utf8'));

  for (const { options, first, layout, sha256 } of fixtures('seeds')) {
    test(`${version}: ${JSON.stringify(options)} deals the same board`, () => {
      const game = new Game({ ...options, ...services });
      game.reveal(first.row, first.column);
      const dealt = game.layout().join('/');
      assert.equal(
        layout ? dealt : createHash('sha256').update(dealt).digest('hex'),
        layout ?? sha256,
      );
      assert.equal(game.moves.length, 1);
    });
  }

  for (const { name, snapshot, state, view, next, nextView } of fixtures('snapshots')) {
    test(`${version}: the snapshot of a game that is ${name} opens and plays on`, () => {
      const game = Game.restore(snapshot, services);
      assert.deepEqual(
        { state: game.state, view: game.view() },
        { state: { difficulty: null, ...state }, view },
      );
      game.reveal(next.row, next.column);
      assert.deepEqual(game.view(), nextView);
    });
  }

  for (const { name, code, assisted: hadHelp, ...expected } of fixtures('codes')) {
    test(`${version}: the share code of a game that is ${name} opens`, () => {
      const { board, rules, moves, assisted } = readGame(code);
      // The older fixtures have version 2 only for an assisted game.
      assert.equal(assisted, hadHelp ?? code.startsWith('ss2-'));
      const game = new Game({ board, rules });
      for (const move of moves) game.play(move);
      assert.deepEqual({ rules, layout: game.layout(), moves, view: game.view() }, expected);
    });
  }
}
