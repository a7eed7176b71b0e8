// Plays boards with a bot. The engine's Game and the element have the same play, view and state.
/* exported BOARDS, compare, playBoard */
/* global SpamSweeper, solverBot */

/** @typedef {'won' | 'lost' | 'stuck' | 'endless'} Outcome */

const BOARDS = 1000;
/** Enough to flag each cell, lift the flag and open it. */
const MOVES_A_CELL = 3;
const PAINT_EVERY_MS = 50;

/**
 * @param {import('spam-sweeper/engine').Game} game
 * @param {Bot} bot
 * @param {() => unknown} beforeMove Is awaited. It may throw to end the game.
 * @returns {Promise<{ outcome: Outcome, move: Move }>} With the last move.
 */
async function playBoard(game, bot, beforeMove) {
  const { rows, columns, mines, start } = game.state;
  let move = { action: 'reveal', ...start };
  for (let played = 0; played < rows * columns * MOVES_A_CELL; played++) {
    await beforeMove();
    if (!game.play(move)) return { outcome: 'stuck', move };
    if (game.state.status !== 'playing') return { outcome: game.state.status, move };
    move = await bot(game.view(), mines);
    if (!move) throw new Error('it returned no move');
  }
  return { outcome: 'endless', move };
}

/**
 * Yields how the bot and the solver did on each seed.
 * @param {Bot} bot
 * @param {string} level
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<{ seed: number, ofBot: Outcome, ofSolver: Outcome }>}
 */
async function* compare(bot, level, signal) {
  let paintedAt = performance.now();
  async function letPagePaint() {
    if (performance.now() - paintedAt > PAINT_EVERY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      paintedAt = performance.now();
    }
    signal.throwIfAborted();
  }
  async function outcomeOf(player, seed) {
    const game = new SpamSweeper.Game({ level, seed, rules: 'classic', firstClick: 'marked' });
    return (await playBoard(game, player, letPagePaint)).outcome;
  }
  for (let seed = 1; seed <= BOARDS; seed++) {
    yield { seed, ofBot: await outcomeOf(bot, seed), ofSolver: await outcomeOf(solverBot, seed) };
  }
}
