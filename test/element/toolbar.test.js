import { expect } from '@open-wc/testing';
import { all, click, frame, liesInside, mount, part, waitUntil } from './helpers.js';

await import('/dist/locales/all.js');

const FOUR = 'counter clock mode hint menu new';
const EVERY = 'counter clock mode hint review share odds undo pause menu new';
const LANGUAGES = 'en ar de es fr hi it ja ko pl pt ru zh zh-Hant'.split(' ');

const card = (width, controls, more = 'lang="en"') =>
  mount(
    `<spam-sweeper style="width:${width}px" level="beginner" seed="1" controls="${controls}" ${more}></spam-sweeper>`,
  );
const buttonsOf = (game) => all(game, '[part=toolbar] button');
const isIcon = (button) => button.querySelector('svg').getBoundingClientRect().width > 0;

function faultsOf(game) {
  const pieces = all(game, '[part=toolbar] :is(button, [part=counter], [part=clock])');
  const boxes = pieces.map((piece) => piece.getBoundingClientRect());
  const overlap = (a, b) =>
    a !== b &&
    a.left < b.right - 0.5 &&
    b.left < a.right - 0.5 &&
    a.top < b.bottom &&
    b.top < a.bottom;
  const faults = {
    outside: pieces.some((piece) => !liesInside(piece, part(game, 'toolbar'))),
    overlapping: boxes.some((a) => boxes.some((b) => overlap(a, b))),
    cut: all(game, 'bdi').some((label) => label.scrollWidth > label.clientWidth),
    small: buttonsOf(game).some(
      ({ offsetWidth, offsetHeight }) => offsetWidth < 32 || offsetHeight < 32,
    ),
    unnamed: buttonsOf(game).some((button) => button.ariaLabel !== button.textContent),
    untitled: buttonsOf(game).some(
      (button) => isIcon(button) && button.title !== button.textContent,
    ),
  };
  return Object.keys(faults).filter((name) => faults[name]);
}

/** The toolbar's faults, and where the board lies, at each stage of a game. */
async function stagesOf(game) {
  const stages = [];
  const lose = () =>
    game.view().some((_, row) => [0, 1, 2].some((column) => game.flag(row, column)));
  const steps = [() => {}, () => game.reveal(4, 4), () => game.pause(), () => game.resume()];
  for (const step of [...steps, lose, lose, lose]) {
    step();
    await game.updateComplete;
    const top = part(game, 'board').offsetTop;
    stages.push(`${faultsOf(game)} board at ${top}, card ${game.offsetHeight}`);
  }
  expect(game.state.status).to.equal('lost');
  return [...new Set(stages)];
}

describe('the toolbar', () => {
  for (const language of LANGUAGES) {
    it(`is one row with four buttons at 320 px in ${language}, from start to end`, async () => {
      const game = await card(320, FOUR, `lang="${language}"`);
      const still = ` board at ${part(game, 'board').offsetTop}, card ${game.offsetHeight}`;
      expect({ height: part(game, 'toolbar').offsetHeight, stages: await stagesOf(game) }).to.eql({
        height: 36,
        stages: [still],
      });
    });
  }

  for (const width of [240, 320, 360, 434, 700]) {
    it(`never moves the board with every button at ${width} px`, async () => {
      const game = await card(width, EVERY, 'lang="de"');
      const still = ` board at ${part(game, 'board').offsetTop}, card ${game.offsetHeight}`;
      expect(await stagesOf(game)).to.eql([still]);
    });
  }

  it('holds the longest readings in one row', async () => {
    const game = await card(320, FOUR, 'size="300" mines="15000" lang="en"');
    game.reveal(0, 0);
    game.restore({ ...game.save(), elapsedMs: 3_700_000 });
    await game.updateComplete;
    expect({ faults: faultsOf(game), height: part(game, 'toolbar').offsetHeight }).to.eql({
      faults: [],
      height: 36,
    });
  });

  it("gives up Defuse's label last as the card narrows, and takes the labels back", async () => {
    const game = await card(600, FOUR);
    const seen = [];
    for (const width of [600, 400, 320, 600]) {
      game.style.width = `${width}px`;
      await frame().then(frame);
      const labelled = buttonsOf(game).filter((button) => !isIcon(button));
      seen.push(labelled.map(({ textContent, title }) => textContent + title).join());
    }
    expect(seen).to.eql(['Defuse,Hint,Menu,New Game', 'Defuse', '', 'Defuse,Hint,Menu,New Game']);
  });

  it('drops Defuse at the end, and keeps the other buttons in place as Hint becomes Review', async () => {
    const game = await card(500, 'counter clock mode hint new');
    const places = () =>
      buttonsOf(game).map(({ offsetLeft, offsetWidth }) => [offsetLeft, offsetWidth]);
    const before = places();
    await stagesOf(game);
    expect(places()).to.eql(before.slice(1));
  });

  it('works by its icons', async () => {
    const game = await card(320, FOUR);
    await click(part(game, 'hint'));
    await waitUntil(() => part(game, 'cell-hint'));
    expect(isIcon(part(game, 'hint'))).to.equal(true);
  });
});
