// Turns the pupil's code into something that can be asked for a move.
/* exported botFrom, solverBot */
/* global SpamSweeper, botLibrary */

/**
 * @typedef {{ action: string, row: number, column: number }} Move
 * @typedef {(view: string[], mines: number) => Promise<Move>} Bot
 */

const SECONDS_A_MOVE = 3;

/** @type {Bot} */
const solverBot = async (view, mines) => SpamSweeper.hint({ view, mines });

/**
 * The worker's program. It is sent as text, so it can use nothing else of this page.
 * @param {string} code
 */
function serveBot(code) {
  // So that the stack reaches from deep in the solver to the bot's own line.
  Error.stackTraceLimit = 100;
  const fail = (failure, line) => postMessage({ failure, line });
  addEventListener('error', (event) => {
    event.preventDefault();
    // An error of the solver has the bot's line only in its stack.
    const inStack = /your-bot:(\d+)/.exec(event.error?.stack)?.[1];
    const ownLine = event.error?.name === 'SweeperError' ? undefined : event.lineno;
    fail(event.message.replace(/^Uncaught /, ''), inStack ?? ownLine);
  });
  // Through eval, a syntax error comes with its message and its line in every browser.
  const bot = (0, eval)(`${code}\n;typeof bot === 'function' && bot\n//# sourceURL=your-bot`);
  if (!bot) {
    fail('there is no function named bot. Start yours with: function bot(view, mines) {');
    return;
  }
  addEventListener('message', ({ data }) => {
    const move = bot(data.view, data.mines);
    if (move instanceof Promise) {
      fail('it must return its move at once. Take out the words async and await');
    } else {
      postMessage({ move: move && { action: move.action, row: move.row, column: move.column } });
    }
  });
}

/**
 * A worker can be ended from outside, so an endless loop does not freeze the page.
 * @param {string} code
 * @param {AbortSignal} signal Ends the bot.
 * @returns {Bot}
 */
function botFrom(code, signal) {
  const script = `self.SpamSweeper = (${botLibrary})(); (${serveBot})(${JSON.stringify(code)});`;
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(address);
  const ending = new AbortController();
  const ended = ending.signal;
  let answer;
  signal.addEventListener('abort', () => ending.abort(signal.reason));
  ended.addEventListener('abort', () => {
    worker.terminate();
    URL.revokeObjectURL(address);
  });
  worker.onmessage = ({ data: { move, failure, line } }) => {
    const place = line > 0 ? `, on line ${Math.min(line, code.split('\n').length)}` : '';
    if (failure) ending.abort(new Error(failure + place));
    else answer(move);
  };
  const giveUp = () => ending.abort(new Error(`it took over ${SECONDS_A_MOVE} s for one move`));

  return async (view, mines) => {
    ended.throwIfAborted();
    const timer = setTimeout(giveUp, SECONDS_A_MOVE * 1000);
    return new Promise((resolve, reject) => {
      answer = resolve;
      ended.onabort = () => reject(ended.reason);
      worker.postMessage({ view, mines });
    }).finally(() => clearTimeout(timer));
  };
}
