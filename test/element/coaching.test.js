// What the verdict, the review and practice say of a move, and what they mark.
import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { hint } from 'spam-sweeper/solver';
import { randomFrom } from '../support/random.js';
import { withClockStopped } from './fake-clock.js';
import {
  all,
  cell,
  click,
  frame,
  liesInside,
  message,
  mount,
  named,
  part,
  passTime,
  places,
  play,
  says,
  spoken,
  textOf,
  waitUntil,
} from './helpers.js';
import {
  counterOf,
  drawnView,
  iconsOn,
  onEachPage,
  PATTERNS,
  readMessage,
  sentencesOf,
} from './reason-reader.js';

async function openReview(game) {
  await game.updateComplete;
  part(game, 'review').click();
  await says(game, /^Review(?!ing)/);
  return message(game);
}

/** Gives the new message. */
async function step(game, button = 'Next moment') {
  const before = message(game);
  named(game, button).click();
  await waitUntil(() => message(game) !== before, `${button} did nothing`);
  return message(game);
}

async function attempt(game, row, column, options) {
  await click(cell(game, row, column), options);
  await game.updateComplete;
  return message(game);
}

describe('a chord past a wrong flag', () => {
  const CHORD = 'rules="classic" board="__../*.../..*."';
  const BLAME = 'You pressed the 1 marked +. The risk was 100%. The cross marks a wrong flag.';
  const marksOf = (game) => ({ move: places(game, 'cell-move'), flag: iconsOn(game, 1, 2) });
  const MARKS = { move: ['0,1'], flag: ['wrong'] };

  it('is a mistake, in the verdict and in the review', async () => {
    const game = await play(CHORD);
    game.flag(1, 2);
    game.chord(0, 1);
    await says(game, /A mistake/);
    expect(message(game)).to.include(BLAME.replace(' The risk was 100%.', ''));
    expect(marksOf(game)).to.eql(MARKS);
    expect(await openReview(game)).to.include('1 mistake');
    expect(await step(game)).to.include(BLAME);
    expect(spoken(game)).to.include('The flag is at row 2, column 3.');
    expect(await step(game, 'Answer')).to.include('You should have lifted it. Clue A must have');
    expect(marksOf(game)).to.eql(MARKS);
  });

  it('is refused in practice, which blames the same flag', async () => {
    const game = await play(`${CHORD} practice`);
    game.flag(1, 2);
    expect(await attempt(game, 0, 1)).to.include(`Not played: a flag is wrong ${BLAME}`);
    expect({ ...marksOf(game), open: game.state.revealed }).to.eql({ ...MARKS, open: 2 });
  });
});

describe('a bad guess', () => {
  const BOARD = 'board="_.../.*../...*/*..."';
  const SAFER = 'Opening the ? cell is safer, at 17% risk.';

  it('is not called forced or unlucky, and the safer one is shown', async () => {
    const game = await play(BOARD);
    game.flag(3, 3);
    await says(game, /A bad guess, at 83% risk/);
    expect(message(game)).to.include(SAFER);
    expect(iconsOn(game, 3, 3)).to.eql(['wrong', 'guess']);
    expect(await openReview(game)).to.include('1 bad guess that lost');
    expect(await step(game)).to.include(`a bad guess You defused the + cell at 83% risk. ${SAFER}`);
  });

  it('is still bad where the safer one would have lost too, and says so', async () => {
    const game = await play('board="_.*./.*../..../*..."');
    game.flag(0, 1);
    await says(game, /bad guess.*at 17% risk. This time that would have lost too/);
  });

  it('is refused in practice, where the safer one is played', async () => {
    const game = await play(`${BOARD} practice`);
    expect(await attempt(game, 3, 3, { key: 'Shift' })).to.match(/^Not played: that is a bad/);
    expect(message(game)).to.include(SAFER);
    expect(await attempt(game, 0, 0)).not.to.include('Not played');
    await attempt(game, 3, 3);
    expect(game.view()[3]).to.equal('???1');
  });
});

describe('a review', () => {
  it('steps through a clean win, with the counter of each moment', async () => {
    const game = await play('board="*_/__/.*/.*/__"');
    game.flag(0, 0);
    game.flag(2, 1);
    game.flag(3, 1);
    await openReview(game);
    await step(game, 'All');
    const counts = [];
    for (let n = 0; n < 3; n++) counts.push([await step(game), counterOf(game)]);
    expect(counts.map(([, count]) => count)).to.eql([3, 2, 1]);
    expect(counts[0][0]).to.match(
      /^1 of 3: a proven move You defused the \+ cell at 0% risk. The out/,
    );

    const clean = await play('board="*_/__"');
    clean.flag(0, 0);
    expect(await openReview(clean)).to.include('1 proven move. There was no guess and no mistake');
    expect(await step(clean)).to.match(/^1 of 1: a proven move/);
  });

  it('says what should have been played at a mistake', async () => {
    const game = await play('board="*_/__/.*"');
    game.reveal(0, 0);
    await openReview(game);
    await step(game);
    expect(await step(game, 'Answer')).to.include(
      'You should have defused it. The outlined 1 has nowhere',
    );
  });

  it('shows a loss that was taken back', async () => {
    const game = await play('board="*_/__" controls="hint undo"');
    game.reveal(0, 0);
    await says(game, /A mistake/);
    await click(part(game, 'undo'));
    game.flag(0, 0);
    const overview = await openReview(game);
    expect(overview).to.include('1 proven move, 1 loss taken back');
    expect(overview).not.to.include('no mistake');
    expect(await step(game)).to.match(/^1 of 1: a mistake.*The move lost, and you took it back/);
  });

  it('leaves the dots under the +, and a tick beside a flag', async () => {
    const dotted = await play('board="__../*.../..*."');
    dotted.reveal(1, 0);
    await openReview(dotted);
    await step(dotted);
    expect(await step(dotted, 'Answer')).to.include('in the dotted cells');
    expect(places(dotted, 'cell-shared')).to.eql(['1,0', '1,1']);
    expect(iconsOn(dotted, 1, 0)).to.eql(['move']);
    expect(getComputedStyle(cell(dotted, 1, 0)).backgroundImage).to.include('radial-gradient');

    const flagged = await play('board="__w/*.w" rules="classic"');
    flagged.reveal(1, 0);
    await openReview(flagged);
    await step(flagged);
    expect(await step(flagged, 'Answer')).to.include('The ticked cell was safe instead');
    expect(iconsOn(flagged, 1, 2)).to.eql(['flag', 'safe']);
  });

  it('of a classic game has its three longest pauses, and counts idle clicks', async () => {
    const game = await play('board="*.*.*.*.*.*/___________" rules="classic"');
    const waits = [0, 4000, 300, 9000, 2000];
    for (const [n, ms] of waits.entries()) {
      passTime(ms);
      game.reveal(0, 2 * n + 1);
      if (n < 2) game.reveal(1, 0);
    }
    expect(await openReview(game)).to.include('2 clicks changed nothing');
    const pauses = [];
    while (!named(game, 'Next moment').ariaDisabled) {
      const [, seconds] = /a pause You waited (\d)\.\d s/.exec(await step(game)) ?? [];
      if (seconds) pauses.push([seconds, ...places(game, 'cell-safe')]);
    }
    expect(pauses).to.eql([
      ['4', '0,3'],
      ['9', '0,7'],
      ['2', '0,9'],
    ]);
  });

  it('has buttons for fingers on a phone, and All can be read while it is down', async () => {
    const game = await mount(
      '<div style="width:344px"><spam-sweeper board="__../*.../...*"></spam-sweeper></div>',
    );
    game.reveal(0, 2);
    game.reveal(1, 0);
    await openReview(game);
    await step(game, 'All');
    const buttons = all(game, '[id^=review-]');
    expect(buttons.map((each) => Math.min(each.offsetWidth, each.offsetHeight))).to.eql([
      44, 44, 44, 44,
    ]);
    const { color, backgroundColor } = getComputedStyle(named(game, 'All'));
    expect(color).not.to.equal(backgroundColor);
  });
});

describe('a reason', () => {
  it('never has a clue that allows 0, or 1 cans', async () => {
    const game = await play('practice board="!___/...*/*..."');
    expect(await attempt(game, 1, 3)).not.to.match(/only 0|1 cans/);
    expect(await readMessage(game)).to.have.length.above(0);
  });

  for (const [board, words] of [
    ['_.../*...', 'Count the cans: 1 is left. The outlined number needs that many'],
    [
      '__*./__../*.../...*',
      'Suppose this cell were a can. A and B then need 2 more cans between them. But C allows only 1 in the dotted cells.',
    ],
    ['..*_/*_.*/.__./._*_', 'Then B’s other cells are'],
    ['*..._/.*_*_/..___/.*_._/*.*.*', 'Case 2: the dotted cell is safe.'],
    ['_*.*./_._../.*_.*/.___./..***', 'outlined numbers could not all be right'],
  ]) {
    it(`on ${board} gives its figures`, async () => {
      const game = await play(`board="${board}"`);
      await game.showHint();
      expect((await onEachPage(game, () => sentencesOf(game))).join(' ')).to.include(words);
      await game.showHint();
      await readMessage(game);
    });
  }
});

describe('a diagram', () => {
  it('gives hints with their reasons, and odds, but takes no move', async () => {
    const game = await play('board="__../*.../...*" readonly controls="mode hint odds new"');
    expect(all(game, 'button').map(textOf)).to.eql(['Hint', 'Odds']);
    await click(part(game, 'hint'));
    await says(game, /^This cell is safe Clue A must have a can/);
    await click(part(game, 'cell-hint'));
    await click(part(game, 'odds'));
    await waitUntil(() => cell(game, 1, 0).textContent === '50%');
    expect(message(game)).to.match(/^This cell is safe/);
    expect(getComputedStyle(cell(game, 1, 0)).backgroundImage).to.equal('none');
    expect(game.view()).to.eql(['11??', '????', '????']);
  });

  it("has a highlight that is not the coach's outline, also on a defused can in the dark", async () => {
    const game = await mount(
      '<div style="color-scheme:dark"><spam-sweeper board="!_/_." readonly controls="none"></spam-sweeper></div>',
    );
    const caption = 'Every number here already touches its one can, so the corner is safe.';
    game.highlight([{ row: 0, column: 0 }], caption);
    await game.updateComplete;
    const marked = part(game, 'cell-highlight');
    const ring = getComputedStyle(marked, '::after');
    expect([ring.borderTopStyle, getComputedStyle(marked).outlineStyle]).to.eql(['solid', 'none']);
    expect(ring.borderTopColor).to.equal('rgb(255, 110, 226)');
    expect(marked.ariaLabel).to.include('highlighted');
    const box = part(game, 'message');
    expect(box.offsetWidth).to.be.above(200);
    expect(liesInside(box.lastElementChild, game)).to.equal(true);
  });
});

describe('over played games', () => {
  /** Follows the solver, but now and then plays any move that changes the board. */
  function carelessMove(game, random) {
    const { rows, columns, mines } = game.state;
    for (let tries = random() < 0.14 ? 20 : 0; tries > 0; tries--) {
      const [row, column] = [rows, columns].map((size) => Math.floor(random() * size));
      const action = ['reveal', 'flag', 'chord', 'chord'][Math.floor(random() * 4)];
      const move = { action, row, column };
      if (Game.restore(game.save()).play(move)) return move;
    }
    return hint({ view: game.view(), mines });
  }

  /** A review shows the longest pauses, so they are seeded too. */
  const thinking = randomFrom(31_415_926);
  const thinkingMs = () => Math.floor(thinking() * 1000);

  async function playAndRead(game, random, seen) {
    const read = async (view) =>
      (await readMessage(game, view)).forEach((pattern) => seen.add(pattern));
    game.reveal(3, 3);
    let view;
    while (game.state.status === 'playing') {
      view = game.view();
      await game.showHint();
      await read();
      const move = carelessMove(game, random);
      passTime(thinkingMs());
      if (game.practice && move.action !== 'flag') {
        cell(game, move.row, move.column).click();
        await game.updateComplete;
        if (message(game).startsWith('Not played')) await read();
        if (String(game.view()) !== String(view)) continue;
      }
      game.play(move);
    }
    if (game.state.status === 'lost') {
      await says(game, /mistake|guess/);
      await read(view);
    }
    if (!view) return;
    await openReview(game);
    if (named(game, 'All').ariaPressed === 'false' && !named(game, 'All').ariaDisabled) {
      await step(game, 'All');
    }
    while (!named(game, 'Next moment').ariaDisabled) {
      await step(game);
      await read();
      if (named(game, 'Answer')) await step(game, 'Answer').then(() => read());
      const marked = drawnView(game).join('').replace(/[^FS]/g, '').length;
      expect(counterOf(game)).to.equal(game.state.mines - marked);
    }
  }

  it('every mark that a sentence names is on the board, and every number is right', async function () {
    this.timeout(120_000);
    const seen = new Set();
    for (let seed = 0; seed < 54; seed++) {
      const rules = seed % 3 ? 'classic' : 'spam';
      const practice = seed % 2 ? 'practice' : '';
      const game = await play(`size="6" mines="9" seed="${seed}" rules="${rules}" ${practice}`);
      await withClockStopped(() => playAndRead(game, randomFrom(20_261 * (seed + 1)), seen));
      game.remove();
      await frame();
    }
    // The rarest sentences have boards of their own, above.
    expect(seen.size).to.be.above(PATTERNS.length - 8);
  });
});
