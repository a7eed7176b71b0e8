// Turns the pupil's code into something that can be asked for a move.
/* exported botFrom, solverBot */
/* global SpamSweeper */

/**
 * @typedef {{ action: string, row: number, column: number }} Move
 * @typedef {(view: string[], mines: number) => Promise<Move>} Bot
 */

const SECONDS_A_MOVE = 3;

/** @type {Bot} */
const solverBot = async (view, mines) => SpamSweeper.hint({ view, mines });

/**
 * A worker can be ended from outside, so an endless loop does not freeze the page.
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {Bot}
 */
function botInWorker(code, signal) {
  const answering = '\n;onmessage = ({ data }) => postMessage(bot(data.view, data.mines));';
  // Through eval, a syntax error comes with its message and its line in every browser.
  const script = `eval(${JSON.stringify(code + answering)})`;
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(address);
  const failure = new AbortController();
  const ended = AbortSignal.any([signal, failure.signal]);
  ended.addEventListener('abort', () => {
    worker.terminate();
    URL.revokeObjectURL(address);
  });
  worker.onerror = (event) => {
    event.preventDefault();
    const place = event.lineno <= code.split('\n').length ? `, on line ${event.lineno}` : '';
    failure.abort(new Error(event.message.replace(/^Uncaught /, '') + place));
  };
  const giveUp = () => failure.abort(new Error(`it took over ${SECONDS_A_MOVE} s for one move`));

  return async (view, mines) => {
    ended.throwIfAborted();
    const timer = setTimeout(giveUp, SECONDS_A_MOVE * 1000);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      ended.onabort = () => reject(ended.reason);
      worker.postMessage({ view, mines });
    }).finally(() => clearTimeout(timer));
  };
}

/**
 * @param {string} code
 * @returns {Bot}
 */
function botInPage(code) {
  const bot = new Function(`${code}\n;return bot;`)();
  return async (view, mines) => bot(view, mines);
}

/**
 * On file:// a worker cannot load the solver, so a bot that calls it runs in the page.
 * @param {string} code
 * @param {AbortSignal} signal Ends the bot.
 * @returns {Bot}
 */
function botFrom(code, signal) {
  return code.includes('SpamSweeper') ? botInPage(code) : botInWorker(code, signal);
}
