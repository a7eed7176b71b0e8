// Connects the page's buttons to the bot.
/* global BOARDS, botFrom, compare, playBoard, startEditor */

const WATCH_MS = 250;

const byId = (id) => document.getElementById(id);
const board = document.querySelector('spam-sweeper');
const editor = byId('code');
/** @type {AbortController | null} */
let running = null;

const ENDINGS = {
  won: () => 'Your bot won.',
  lost: ({ row, column }) => `Your bot lost at { row: ${row}, column: ${column} }.`,
  stuck: ({ action, row, column }) =>
    `Stopped: { action: '${action}', row: ${row}, column: ${column} } changed nothing.`,
  endless: () => 'Stopped: your bot keeps setting and lifting flags.',
};

/**
 * @param {string} text
 * @param {'' | 'error'} kind
 */
function say(text, kind = '') {
  byId('status').textContent = text;
  byId('status').className = kind;
}

/**
 * Runs one job at a time, with the code that is now in the editor.
 * @param {(bot: Bot, signal: AbortSignal) => Promise<string>} job Resolves with what to say.
 */
async function run(job) {
  running?.abort();
  const mine = new AbortController();
  running = mine;
  byId('stop').disabled = false;
  try {
    say(await job(botFrom(editor.value, mine.signal), mine.signal));
  } catch (error) {
    if (!mine.signal.aborted) say(`Your bot failed: ${error?.message ?? error}`, 'error');
  } finally {
    if (running === mine) endRun();
  }
}

function endRun() {
  running?.abort();
  running = null;
  if (document.activeElement === byId('stop')) byId('watch').focus();
  byId('stop').disabled = true;
}

function showBoard() {
  board.level = byId('level').value;
  board.seed = byId('seed').value.trim() || '1';
  board.newGame();
}

/**
 * @param {Bot} bot
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
async function watch(bot, signal) {
  showBoard();
  say(`Watching seed ${board.seed}…`);
  board.scrollIntoView({ block: 'nearest' });
  const { outcome, move } = await playBoard(board, bot, async () => {
    await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
    signal.throwIfAborted();
  });
  return ENDINGS[outcome](move);
}

/**
 * @param {string} level
 * @param {number} seed
 * @returns {HTMLButtonElement}
 */
function seedButton(level, seed) {
  const button = Object.assign(document.createElement('button'), { textContent: seed });
  button.addEventListener('click', () => {
    byId('level').value = level;
    byId('seed').value = seed;
    run(watch);
  });
  return button;
}

/** @param {{ level: string, boards: number, bot: number, solver: number, stopped: number }} score */
function showScore({ level, boards, bot, solver, stopped }) {
  const [all, ofBot, ofSolver, ofStops] = [boards, bot, solver, stopped].map((count) =>
    count.toLocaleString('en'),
  );
  const wins = `Of ${all} ${level} boards, your bot won ${ofBot} and the solver won ${ofSolver}.`;
  const stops = stopped > 0 ? ` In ${ofStops} of its games, its moves got nowhere.` : '';
  byId('score').textContent = wins + stops;
  byId('results').querySelector('progress').value = boards;
  byId('results').hidden = boards === 0;
  byId('missed').hidden = !byId('seeds').hasChildNodes();
}

/**
 * @param {Bot} bot
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
async function compareWithSolver(bot, signal) {
  const level = byId('level').value;
  const score = { level, boards: 0, bot: 0, solver: 0, stopped: 0 };
  say('Comparing…');
  byId('seeds').replaceChildren();
  showScore(score);
  byId('edited').hidden = true;
  try {
    for await (const { seed, ofBot, ofSolver } of compare(bot, level, signal)) {
      score.boards++;
      if (ofBot === 'won') score.bot++;
      if (ofSolver === 'won') score.solver++;
      if (ofBot === 'stuck' || ofBot === 'endless') score.stopped++;
      if (ofSolver === 'won' && ofBot !== 'won') byId('seeds').append(seedButton(level, seed));
      showScore(score);
    }
  } catch (error) {
    // So that Watch shows the board on which it failed.
    if (!signal.aborted) byId('seed').value = score.boards + 1;
    throw error;
  }
  return `Compared all ${BOARDS.toLocaleString('en')} boards.`;
}

byId('watch').addEventListener('click', () => run(watch));
byId('compare').addEventListener('click', () => run(compareWithSolver));
byId('stop').addEventListener('click', () => {
  endRun();
  say('Stopped.');
});
for (const field of [byId('level'), byId('seed')]) {
  field.addEventListener('change', () => running || showBoard());
}

byId('example').addEventListener('click', () => {
  if (editor.value === editor.defaultValue || !confirm('Replace your bot with the example?'))
    return;
  editor.value = editor.defaultValue;
  editor.dispatchEvent(new Event('input'));
});
// On a disk there is no site beside this page.
byId('site').hidden = location.protocol === 'file:';
startEditor(editor, byId('numbers'), ({ byOtherTab }) => {
  byId('edited').hidden = false;
  if (byOtherTab && !running) say('The editor now has the newer code from your other tab.');
});
