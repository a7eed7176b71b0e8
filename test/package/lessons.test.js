import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { hint, probabilities } from 'spam-sweeper/solver';

const steps = JSON.parse(readFileSync('demo/learn/steps.json', 'utf8'));
const columnsOf = (view) =>
  [...view[0]].map((_, column) => view.map((row) => row[column]).join(''));

/** Every cell, with its symbol and its neighbours. */
function cellsOf(view) {
  const cells = view.flatMap((text, row) =>
    [...text].map((symbol, column) => ({ row, column, symbol })),
  );
  const touch = (a, b) =>
    a !== b && Math.abs(a.row - b.row) < 2 && Math.abs(a.column - b.column) < 2;
  for (const cell of cells) cell.around = cells.filter((other) => touch(cell, other));
  return cells;
}

function cluesOf(view) {
  return cellsOf(view)
    .filter(({ symbol }) => /\d/.test(symbol))
    .map(({ symbol, around }) => ({
      number: Number(symbol),
      need: symbol - around.filter((cell) => cell.symbol === 'S').length,
      hidden: around.filter((cell) => cell.symbol === '?'),
    }));
}

const moves = (action, cells) => cells.map(({ row, column }) => ({ action, row, column }));

/** The moves that follow from the 1-1 or the 1-2 pattern, among these clues. */
function pattern(clues, second) {
  const pairs = clues.flatMap((a) => clues.map((b) => [a, b]));
  return pairs
    .filter(([a, b]) => a.need === 1 && b.need === second)
    .flatMap(([a, b]) => {
      const rest = b.hidden.filter((cell) => !a.hidden.includes(cell));
      if (second === 2) return rest.length === 1 ? moves('flag', rest) : [];
      return a.hidden.every((cell) => b.hidden.includes(cell)) ? moves('reveal', rest) : [];
    });
}

const asWritten = (view) => cluesOf(view).filter(({ number, need }) => number === need);

const bySolver = (reason) => (view, mines) =>
  [hint({ view, mines })].filter((step) => step.reason === reason);

/** What a pupil can do after each lesson that `teaches` it. */
const IDEAS = {
  full: (view) =>
    cluesOf(view).flatMap(({ need, hidden }) =>
      moves('flag', need === hidden.length ? hidden : []),
    ),
  done: (view) => cluesOf(view).flatMap(({ need, hidden }) => moves('reveal', need ? [] : hidden)),
  '1-1': (view) => pattern(asWritten(view), 1),
  '1-2': (view) => pattern(asWritten(view), 2),
  subtracting: (view) => [1, 2].flatMap((second) => pattern(cluesOf(view), second)),
  region: bySolver('region'),
  count: bySolver('count'),
};

function isWonWith(ideas, board) {
  const game = new Game({ board });
  while (!['won', 'lost'].includes(game.state.status)) {
    const [move] = ideas.flatMap((name) => IDEAS[name](game.view(), game.state.mines));
    if (!move) break;
    game.play(move);
  }
  return game.state.status === 'won';
}

for (const [n, { title, board, diagram, teaches }] of steps.entries()) {
  test(`"${title}" shows only positions that a game can reach`, () => {
    for (const text of [diagram, board].filter(Boolean)) {
      const isEmpty = ({ symbol, around }) =>
        symbol === '_' && around.every((cell) => !'*!'.includes(cell.symbol));
      const unflooded = cellsOf(text.split('/'))
        .filter(isEmpty)
        .filter(({ around }) => around.some(({ symbol }) => symbol === '.'));
      assert.deepEqual(
        unflooded.map(({ row, column }) => [row, column]),
        [],
        text,
      );
    }
  });

  if (!board) continue;
  test(`the exercise "${title}" needs only what has been taught`, () => {
    const earlier = steps.slice(0, n).flatMap((step) => step.teaches ?? []);
    assert.ok(isWonWith([...earlier, teaches ?? []].flat(), board));
    if (teaches) assert.ok(!isWonWith(earlier, board), 'it can be won without its lesson');
  });
}

// A hint is always the simplest step that there is, so nothing simpler can do in its place.
for (const { title, board, needs } of steps.filter((step) => step.board)) {
  test(`the exercise "${title}" needs its idea first, and no guess`, () => {
    const game = new Game({ board });
    const { mines, flags } = game.state;
    const view = game.view();
    const { reason, kind, clues } = hint({ view, mines });
    const numbers = clues
      .map(({ row, column }) => view[row][column])
      .sort()
      .join('');
    const pattern =
      [...view, ...columnsOf(view)].some((line) => line.includes(needs.pattern)) && needs.pattern;
    const found = { reason, kind, numbers, pattern };
    assert.deepEqual({ ...found, ...needs }, found);
    assert.ok(
      view.join('').replace(/[^?]/g, '').length > mines - flags,
      'every hidden cell is a can',
    );
    while (game.state.status !== 'won') {
      const step = hint({ view: game.view(), mines });
      assert.notEqual(step.kind, 'guess');
      game[step.kind === 'mine' ? 'flag' : 'reveal'](step.row, step.column);
    }
  });
}

test('the question about a guess has no certain cell, and its right answer is the safest', () => {
  const { diagram, choices } = steps.at(-1);
  const game = new Game({ board: diagram });
  const { mines, columns } = game.state;
  const odds = probabilities({ view: game.view(), mines });
  assert.ok(!odds.includes(0) && !odds.includes(1));
  for (const {
    cell: [row, column],
    reply,
    right = false,
  } of choices) {
    const risk = odds[row * columns + column];
    assert.equal(risk === Math.min(...odds.filter(Boolean)), right);
    assert.ok(reply.includes(`${Math.round(risk * 100)}%`), reply);
  }
});
