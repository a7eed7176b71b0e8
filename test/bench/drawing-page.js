// Runs in the browser: times both elements from a change to the end of the frame that shows it.
import '/node_modules/minesweeper-for-web/dist/custom-element.js';

const nextFrame = () => new Promise(requestAnimationFrame);

/** The change is made as a frame starts; a message posted then arrives once it has been painted. */
async function timeFrame(change = () => {}) {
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

/** Work that an element puts off for a frame or two counts too. */
async function timeFirstDraw(change) {
  await nextFrame();
  return (await timeFrame(change)) + (await timeFrame()) + (await timeFrame());
}

/** Our finished DOM and CSS, as text. */
window.copyOf = async (board) => {
  await timeFirstDraw(() => (document.body.innerHTML = PLAYERS.ours.markup(board)));
  const { shadowRoot } = document.body.firstChild;
  await document.body.firstChild.updateComplete;
  const rules = shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
  const css = rules.map(({ cssText }) => cssText).join('');
  return `<style>${css}</style>${shadowRoot.innerHTML.replace(/<!--.*?-->/g, '')}`;
};

/** The floor: what the browser alone takes to draw that copy, with none of our code. */
window.measureCopy = (copy) =>
  timeFirstDraw(() => {
    const host = document.body.appendChild(document.createElement('div'));
    host.attachShadow({ mode: 'open' }).innerHTML = copy;
  });

window.measure = async (who, board, moveCount) => {
  const { markup, cell } = PLAYERS[who];
  const draw = await timeFirstDraw(() => (document.body.innerHTML = markup(board)));
  const find = (n) => document.body.firstChild.shadowRoot.querySelector(cell(n % 12, (n * 5) % 13));
  const moves = [];
  for (let n = 0; n < moveCount; n++) {
    const target = find(n);
    const before = target.outerHTML;
    await nextFrame();
    moves.push(await timeFrame(() => click(target, { ctrlKey: true })));
    if (find(n).outerHTML === before) throw new Error(`${who}: move ${n} changed nothing`);
  }
  document.body.replaceChildren();
  return { draw, moves };
};

/** The longest that the page is blocked while `work` runs. */
async function longestTask(work) {
  const { port1, port2 } = new MessageChannel();
  let [longest, last] = [0, performance.now()];
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(null);
  };
  port2.postMessage(null);
  await work();
  for (let n = 0; n < 10; n++) await timeFrame();
  port1.close();
  return longest;
}

async function mount(attributes) {
  document.body.innerHTML = `<spam-sweeper ${attributes}></spam-sweeper>`;
  const game = document.body.firstChild;
  await game.updateComplete;
  return game;
}

/** Each sets a game up, and gives the work to time. */
const TASKS = {
  '50 default games': () => () =>
    (document.body.innerHTML = '<spam-sweeper></spam-sweeper>'.repeat(50)),
  async 'ten years in a calendar'() {
    const { tenYearsOfDays } = await import('/test/support/ten-years.js');
    const tag = 'seed="daily" first-click="marked" controls="menu" storage-key="k"';
    const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    await (await mount(tag)).importRecords(tenYearsOfDays(yesterday));
    // Another element, which has read none of them yet.
    const { shadowRoot } = await mount(tag);
    return async () => {
      shadowRoot.querySelector('[part~=menu]').click();
      while (!shadowRoot.querySelector('.calendar')) await timeFrame();
    };
  },
  async 'a hint at 220×220'() {
    const game = await mount('size="220" seed="hint"');
    game.reveal(110, 110);
    return () => game.showHint();
  },
  async 'a guess at 220×220'() {
    const game = await mount('size="220" seed="3" first-click="safe" mines="9000"');
    game.reveal(110, 110);
    return () => game.showHint();
  },
  async 'a review at 220×220'() {
    const game = await mount('');
    const played = new window.SpamSweeper.Game({ size: 220, seed: 'review' });
    played.reveal(110, 110);
    played
      .layout()
      .forEach((text, row) =>
        [...text.matchAll(/\*/g)].forEach(({ index }) => played.flag(row, index)),
      );
    game.restore(played.save());
    return () => game.review();
  },
  async 'a hard deal at 50×50'() {
    const game = await mount('size="50" seed="deal" difficulty="hard"');
    return () => game.reveal(10, 10) && game.updateComplete;
  },
};

window.taskNames = Object.keys(TASKS);
window.measureTask = async (name) => {
  const work = await TASKS[name]();
  await new Promise((resolve) => setTimeout(resolve, 400));
  return longestTask(work);
};
