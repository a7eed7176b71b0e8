import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { hint } from 'spam-sweeper/solver';
import { risksOf, simplestStep } from './brute-force.js';
import { drills } from './load.js';

const EACH = 1000;

const boards = new Map(drills.ALL_KINDS.map((kind) => [kind, []]));
for (let seed = 0, wanted = drills.ALL_KINDS; wanted.length > 0; seed++) {
  for (const [kind, board] of drills.drillsIn(String(seed), wanted)) boards.get(kind).push(board);
  wanted = wanted.filter((kind) => boards.get(kind).length < EACH);
}

function rightAnswers(risks) {
  const certain = [...risks].filter(([, risk]) => risk % 1 === 0);
  const lowest = Math.min(...risks.values());
  const right =
    certain.length > 0 ? certain : [...risks].filter(([, risk]) => risk - lowest < 1e-9);
  return right.map(([cell, risk]) => `${risk === 1 ? 'flag' : 'reveal'} ${cell}`);
}

for (const kind of drills.ALL_KINDS) {
  test(`in ${EACH} drills of the kind ${kind}, it is the simplest step, and brute force has the same answers`, () => {
    for (const [n, board] of boards.get(kind).entries()) {
      // As a mistake returns, and under both rules.
      const turned = n % 3 ? board : drills.anotherWayRound(board, n / EACH);
      const game = new Game({ board: turned, rules: n % 2 ? 'classic' : 'spam' });
      const [view, { mines }] = [game.view(), game.state];
      const risks = risksOf(view, mines);
      const answers = drills.answersAmong(drills.hiddenCellsOf(game));
      assert.deepEqual(
        {
          view,
          kind,
          answers: answers.map(({ action, row, column }) => `${action} ${row},${column}`),
        },
        { view, kind: simplestStep(view, risks), answers: rightAnswers(risks) },
      );
      // What "Show me" shows must be accepted.
      if (turned === board)
        assert.ok(drills.isAmong(answers, hint({ view, mines })), view.join('/'));
    }
    assert.equal(new Set(boards.get(kind).map(String)).size, EACH);
  });
}

test('a seed deals the same drill again', () => {
  assert.deepEqual(drills.dealDrill('chain', 'a'), drills.dealDrill('chain', 'a'));
});

test('a mistake returns in each of the seven other ways round, and never as it was', () => {
  const ways = [0, 1, 2, 3, 4, 5, 6].map((n) =>
    drills.anotherWayRound(['*._', '!..'], n / 7 + 0.01).join('/'),
  );
  assert.deepEqual(
    ways.sort(),
    ['!*/../._', '!../*._', '*!/../_.', '._/../!*', '..!/_.*', '_.*/..!', '_./../*!'].sort(),
  );
});
