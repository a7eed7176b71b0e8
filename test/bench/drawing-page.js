// Runs in the browser: times both elements from a change to the end of the frame that shows it.
import '/node_modules/minesweeper-for-web/dist/custom-element.js';

const nextFrame = () => new Promise(requestAnimationFrame);

/** The change is made as a frame starts; a message posted then arrives once it has been painted. */
async function timeFrame(change) {
  await nextFrame();
  await nextFrame();
  const started = performance.now();
  change();
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  return performance.now() - started;
}

function click(cell, init) {
  const options = { bubbles: true, composed: true, ...init };
  for (const type of ['mousedown', 'mouseup', 'click'])
    cell.dispatchEvent(new MouseEvent(type, options));
}

// The move is a flag: both elements make it with Ctrl-click, and it never ends a game.
const PLAYERS = {
  ours: {
    markup: ({ rows, columns, mines }) =>
      `<spam-sweeper rules="classic" rows="${rows}" columns="${columns}" mines="${mines}"></spam-sweeper>`,
    cell: (row, column) => `[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`,
  },
  peer: {
    markup: ({ rows, columns, mines }) =>
      `<minesweeper-game rows="${rows}" columns="${columns}" bombs="${mines}"></minesweeper-game>`,
    cell: (row, column) => `.sweeper-field[data-row="${row}"][data-column="${column}"]`,
  },
};

window.measure = async (who, board, moveCount) => {
  const { markup, cell } = PLAYERS[who];
  const draw = await timeFrame(() => (document.body.innerHTML = markup(board)));
  const find = (n) => document.body.firstChild.shadowRoot.querySelector(cell(n % 12, (n * 5) % 13));
  const moves = [];
  for (let n = 0; n < moveCount; n++) {
    const target = find(n);
    const before = target.outerHTML;
    moves.push(await timeFrame(() => click(target, { ctrlKey: true })));
    if (find(n).outerHTML === before) throw new Error(`${who}: move ${n} changed nothing`);
  }
  document.body.replaceChildren();
  return { draw, moves };
};
