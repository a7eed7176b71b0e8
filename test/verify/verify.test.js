import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { writeCode } from 'spam-sweeper/formats';
import { generateNoGuess, hint, probabilities } from 'spam-sweeper/solver';
import { SweeperError, verify } from 'spam-sweeper/verify';

const CONTEST = { seed: 'round-7', firstClick: 'marked', noGuess: true };
const gameOn = (options) => new Game({ ...options, deal: generateNoGuess, now: () => 0 });

function opened(options) {
  const game = gameOn(options);
  game.play({ action: 'reveal', ...(game.state.start ?? { row: 4, column: 4 }), timeMs: 0 });
  return game;
}

const minesOf = (game) =>
  game
    .layout()
    .flatMap((cells, row) =>
      [...cells.matchAll(/\*/g)].map(({ index }) => ({ row, column: index })),
    );

/** A move each second. */
function solved(options) {
  const game = opened(options);
  for (let timeMs = 1000; game.state.status === 'playing'; timeMs += 1000) {
    const { kind, row, column } = hint({ view: game.view(), mines: game.state.mines });
    game.play({ action: kind === 'mine' ? 'flag' : 'reveal', row, column, timeMs });
  }
  return game;
}

function remembered(options) {
  const game = opened(options);
  for (const cell of minesOf(game)) game.play({ action: 'flag', ...cell });
  return game;
}

const refusal = (code, subject) => ({ name: 'SweeperError', code, subject });

test('a solved game has no guesses, and a chance of 1', () => {
  const game = solved(CONTEST);
  assert.deepEqual(verify(writeCode(game), CONTEST), {
    won: true,
    elapsedMs: (game.moves.length - 1) * 1000,
    assisted: false,
    guesses: 0,
    chance: 1,
  });
});

test('a board that is flagged from memory has the chance that the odds give its moves', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const options = { ...CONTEST, seed };
      const game = opened(options);
      const chances = minesOf(game).map(({ row, column }) => {
        const odds = probabilities({ view: game.view(), mines: 20 })[row * 12 + column];
        game.flag(row, column);
        return odds;
      });
      const { won, guesses, chance } = verify(writeCode(game), options);
      assert.deepEqual([won, guesses], [true, chances.filter((odds) => odds < 1).length]);
      assert.ok(Math.abs(chance / chances.reduce((a, b) => a * b) - 1) < 1e-9);
    }),
    { seed: 7, numRuns: 25 },
  );
  assert.ok(verify(writeCode(remembered(CONTEST)), CONTEST).chance < 1e-4);
});

test('a lost game, an unfinished one and one not begun are not won', () => {
  const lost = opened(CONTEST);
  lost.play({ action: 'reveal', ...minesOf(lost)[0] });
  for (const game of [lost, opened(CONTEST), gameOn(CONTEST)])
    assert.equal(verify(writeCode(game), CONTEST).won, false);
});

test('a seed with no marked start is checked from the first reveal on', () => {
  const options = { seed: 'free', rules: 'classic', level: 'beginner', noGuess: true };
  assert.equal(verify(writeCode(solved(options)), options).won, true);
  const board = opened(options).layout();
  board[4] = `${board[4].slice(0, 4)}+${board[4].slice(5)}`;
  assert.equal(verify(writeCode(new Game({ board, rules: 'classic' })), options).won, false);
});

test('`assisted` is passed on', () => {
  const game = solved(CONTEST);
  game.markAssisted();
  assert.equal(verify(writeCode(game), CONTEST).assisted, true);
});

test('a code for another board or other rules names what differs', () => {
  for (const [change, subject] of [
    [{ seed: 'round-8' }, 'board'],
    [{ mines: 19 }, 'board'],
    [{ rows: 13 }, 'board'],
    [{ columns: 11 }, 'board'],
    [{ rules: 'classic' }, 'rules'],
  ]) {
    const code = writeCode(solved({ ...CONTEST, ...change }));
    assert.throws(() => verify(code, CONTEST), refusal('invalid-input', subject));
  }
});

test('cells that the code has opened or defused beforehand win nothing', () => {
  const game = new Game({ board: '!_*/___' });
  game.flag(0, 2);
  assert.equal(game.state.status, 'won');
  assert.equal(verify(writeCode(game), { board: '*.*/...' }).won, false);
});

test('what is no whole code is refused as input', () => {
  const code = writeCode(solved(CONTEST));
  for (const given of [null, undefined, 7, {}, '', '*./..', code.slice(0, -2)])
    assert.throws(() => verify(given, CONTEST), refusal('invalid-input', 'input'));
});

test('a code with spaces or a line break around it is the same code', () => {
  const code = writeCode(solved(CONTEST));
  assert.deepEqual(verify(` ${code}\r\n`, CONTEST), verify(code, CONTEST));
});

test('options that give a new board each time are refused', () => {
  const code = writeCode(solved(CONTEST));
  assert.throws(() => verify(code, { noGuess: true }), refusal('invalid-setting', 'seed'));
  assert.throws(() => verify(code), refusal('invalid-setting', 'options'));
});

test('any moves at all give an answer or a SweeperError', () => {
  const options = { level: 'beginner', seed: 'any' };
  const place = fc.integer({ min: 0, max: 8 });
  const move = fc.record({
    action: fc.constantFrom('reveal', 'flag', 'chord'),
    row: place,
    column: place,
  });
  fc.assert(
    fc.property(
      fc.array(move, { maxLength: 12 }),
      fc.constantFrom('any', 'other'),
      (moves, seed) => {
        const game = gameOn({ ...options, seed });
        for (const each of moves) game.play(each);
        const check = () => verify(writeCode(game), options);
        if (seed === 'other') assert.throws(check, SweeperError);
        else assert.equal(check().won, game.state.status === 'won');
      },
    ),
    { seed: 7, numRuns: 200 },
  );
});

test('an endless code is refused before it is read', () => {
  assert.throws(() => verify(`ss2-${'A'.repeat(2 ** 28)}`, CONTEST), refusal('limit', 'input'));
});
