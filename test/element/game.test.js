import { expect } from '@open-wc/testing';
import {
  all,
  BOARD,
  cell,
  classic,
  click,
  emulating,
  inChromium,
  message,
  mount,
  part,
  places,
  play,
  press,
  passTime,
  withTimersHeld,
  spoken,
} from './helpers.js';

describe('a game', () => {
  it('starts as 12 × 12 with 20 cans, and says how to play', async () => {
    const game = await play('');
    expect(all(game, '[role=gridcell]').length).to.equal(144);
    expect(game.state).to.include({
      rules: 'spam',
      mines: 20,
      status: 'ready',
      mode: 'reveal',
      attempt: 1,
      bestMs: null,
      dealing: false,
    });
    expect(part(game, 'counter').textContent).to.equal('20');
    expect(message(game)).to.match(/Shift-click.*wrong defuse ends the game/);
    expect(spoken(game)).to.equal('');
  });

  it('is won by mouse under spam rules, with a compliment and a result', async () => {
    const game = await play();
    await click(cell(game, 0, 1));
    expect(cell(game, 0, 1).textContent).to.equal('1');
    await click(cell(game, 0, 0), { key: 'Shift' });
    expect(cell(game, 0, 0).textContent).to.equal('S');
    await click(cell(game, 2, 3), { button: 'right' });
    expect(game.matches(':state(won)')).to.equal(true);
    expect(message(game)).to.match(/!.*All 2 cans defused\. Time 0:0\d · 3 clicks$/);
  });

  it('is lost by a click on Spam, and by a wrong defuse', async () => {
    const game = await play();
    await click(cell(game, 0, 0));
    expect({
      explodedCells: places(game, 'cell-exploded'),
      mineCells: places(game, 'cell-mine'),
    }).to.eql({ explodedCells: ['0,0'], mineCells: ['2,3'] });
    expect(message(game)).to.match(/^Game Over/);
    await click(part(game, 'new'));
    await click(cell(game, 1, 1), { key: 'Shift' });
    expect(places(game, 'cell-wrong')).to.eql(['1,1']);
    expect(game.heard.details.flatMap(({ reason }) => reason ?? [])).to.eql(['mine', 'wrong-flag']);
  });

  it('is won and lost under classic rules', async () => {
    const game = await play('board="*../.../..." rules="classic"');
    await click(cell(game, 2, 2));
    expect({ status: game.state.status, flagCells: places(game, 'cell-flag') }).to.eql({
      status: 'won',
      flagCells: ['0,0'],
    });
    expect(message(game)).not.to.match(/NaN|Infinity|Spam|cans/);
    await click(part(game, 'new'));
    await press('ArrowUp', 'f', 'Control+Home', 'Enter');
    expect(game.view()).to.eql(['X??', '??W', '???']);
  });

  it('says when only cans are left', async () => {
    const game = await play('board="*.."');
    await click(cell(game, 0, 2));
    expect(message(game)).to.match(/Only cans are left.*Defuse/);
  });

  it('keeps its size through every message, wide and narrow', async () => {
    for (const width of [600, 344]) {
      const game = await mount(
        `<div style="width:${width}px"><spam-sweeper seed="1" controls="counter clock mode hint new pause"></spam-sweeper></div>`,
      );
      const sizes = new Set();
      for (const step of [
        () => {},
        () => game.reveal(5, 5),
        () => game.showHint(),
        () => game.pause(),
        () => game.resume(),
        () => game.flag(5, 5),
        () =>
          [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].forEach(
            (n) => game.flag(0, n) || game.flag(11, n),
          ),
      ]) {
        await step();
        await game.updateComplete;
        sizes.add(`${game.offsetWidth}x${game.offsetHeight}`);
      }
      expect({ status: game.state.status, size: sizes.size }).to.eql({ status: 'lost', size: 1 });
    }
  });

  it('lets slots replace the win and loss messages, shown and spoken', async () => {
    const game = await mount(
      '<spam-sweeper board="*."><b slot="win">Well done!</b><b slot="lose">Oh no!</b></spam-sweeper>',
    );
    const shown = () => [...game.children].map((child) => child.offsetWidth > 0);
    expect(shown()).to.eql([false, false]);
    await click(cell(game, 0, 0));
    expect({ shown: shown(), spoken: spoken(game).slice(0, 6) }).to.eql({
      shown: [false, true],
      spoken: 'Oh no!',
    });
    game.newGame();
    await click(cell(game, 0, 0), { key: 'Shift' });
    expect(shown()).to.eql([true, false]);
  });

  it('shows only the controls that are named', async () => {
    const game = await play('controls="UNDO nonsense clock"');
    expect(
      all(game, '[part=toolbar] :is(span, button)').map((control) => control.getAttribute('part')),
    ).to.eql(['clock', 'button undo']);
    game.controls = 'none';
    await game.updateComplete;
    expect(part(game, 'toolbar') === undefined).to.equal(true);
  });

  it('ticks, and stops the clock and hides the clues for a pause', async () => {
    const game = await classic('controls="clock pause"');
    await withTimersHeld(async () => {
      await click(cell(game, 0, 1));
      passTime(1100);
    });
    await game.updateComplete;
    expect(part(game, 'clock').textContent).to.match(/^0:0[1-9]$/);
    await click(part(game, 'pause'));
    const { elapsedMs } = game.state;
    await click(cell(game, 1, 1));
    expect(game.state).to.include({ elapsedMs, paused: true, revealed: 1 });
    expect({ text: cell(game, 0, 1).textContent, label: cell(game, 0, 1).ariaLabel }).to.eql({
      text: '',
      label: 'Paused, row 1, column 2',
    });
    expect(places(game, 'cell-open')).to.eql([]);
    await click(part(game, 'pause'));
    expect(cell(game, 0, 1).textContent).to.equal('1');
  });

  it('takes back a fatal move with the undo control', async () => {
    const game = await classic('controls="undo"');
    await click(cell(game, 0, 0));
    await click(part(game, 'undo'));
    expect(game.state).to.include({ status: 'playing', assisted: true });
    expect(places(game, 'cell-hidden').length).to.equal(20);
  });

  it('gives away no hidden mine, in the DOM or in events', async () => {
    const traces = [];
    for (const board of [BOARD, '*..../...../...../*....']) {
      const game = await play(`board="${board}"`);
      game.reveal(0, 1);
      await game.updateComplete;
      traces.push(
        game.shadowRoot.innerHTML + JSON.stringify(game.heard.details).replace(/Ms":\d+/g, ''),
      );
    }
    expect(traces[0]).to.equal(traces[1]);
  });

  const animations = async () => {
    const game = await play();
    const counts = [];
    for (const move of [() => game.reveal(3, 0), () => game.flag(0, 0) && game.flag(2, 3)]) {
      move();
      await game.updateComplete;
      counts.push(
        game.shadowRoot.getAnimations().map((animation) => animation.cancel()).length > 0,
      );
    }
    return counts;
  };

  it('ripples and flourishes', async () => expect(await animations()).to.eql([true, true]));

  inChromium('keeps still under reduced motion', () =>
    emulating({ 'prefers-reduced-motion': 'reduce' }, async () =>
      expect(await animations()).to.eql([false, false]),
    ),
  );
});
