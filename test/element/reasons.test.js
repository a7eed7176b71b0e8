// Reasons that a player can follow on a phone.
import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { hint } from 'spam-sweeper/solver';
import {
  all,
  cell,
  click,
  message,
  mount,
  named,
  part,
  places,
  play,
  press,
  spoken,
} from './helpers.js';
import { violationsOf } from './menu-helpers.js';
import { onEachPage, readMessage, sentencesOf } from './reason-reader.js';

const CHAIN = 'board="..*_/*_.*/.__./._*_"';

describe('a pattern', () => {
  it('is named first, and all its clues are outlined', async () => {
    const game = await play('board="___/*.*/..."');
    expect((await game.showHint()).pattern).to.equal('1-2-1');
    expect(sentencesOf(game)).to.include('The 1-2-1 pattern. Clue A');
    expect(places(game, 'cell-clue')).to.eql(['0,0', '0,1', '0,2']);
  });

  it('behind known cans says to take them away', async () => {
    const game = await play('board="!____!/..**.."');
    await game.showHint();
    expect(sentencesOf(game)).to.include(
      'Take away the known cans, and it is the 1-2-2-1 pattern.',
    );
  });
});

describe('a chain', () => {
  it('goes a sentence at a time, by mouse and keys, and ends on its conclusion', async () => {
    const game = await play(CHAIN);
    await click(part(game, 'hint'));
    expect(sentencesOf(game)).to.match(/Suppose this cell were safe.$/);
    await click(named(game, 'Next step'));
    expect(sentencesOf(game)).to.equal('Then A’s other cells are cans.');
    expect(places(game, 'cell-supposed')).to.eql(['0,2', '1,2', '1,3']);
    expect(spoken(game)).to.match(/a can, for the sake of argument, row 2, column 3.*Step 2 of 5/);
    expect(await violationsOf(game)).to.eql([]);
    await press('Enter', 'Enter', 'Enter', 'Enter');
    expect(sentencesOf(game)).to.match(/So this cell is a can.$/);
    await click(named(game, 'Previous step'));
    expect(sentencesOf(game)).to.match(/^That (gives|leaves) C too/);
  });

  it('has letters that leave the digits whole in cells of 20 px', async () => {
    const game = await play(
      'board="____/*..*" style="--sweeper-cell-size:20px;--sweeper-min-cell-size:20px"',
    );
    await game.showHint();
    const letter = all(game, '.letter')[0];
    const [own, digit] = [letter, letter.nextElementSibling].map((each) =>
      each.getBoundingClientRect(),
    );
    expect(own.right).to.be.at.most(digit.left + 0.5);
  });
});

it('a slip in the lesson on 1-2 is explained by that pattern, with nothing supposed', async () => {
  const game = await play('practice board="______/*.**.*"');
  await click(cell(game, 1, 0));
  await game.updateComplete;
  const pages = await onEachPage(game, () => sentencesOf(game));
  expect(pages.map((text) => text.split('. ')[0])).to.eql([
    'The 1-2 pattern',
    'The 1-2 pattern',
    'Clue A has all its cans, so every dotted cell is safe',
    'So this cell is a can.',
  ]);
  await click(cell(game, 1, 5));
  await game.updateComplete;
  await readMessage(game);
});

it('no page of a hint needs scrolling at 360 px, in the steps of 40 games that take several clues', async function () {
  this.timeout(120_000);
  const game = await mount('<div style="width:344px"><spam-sweeper></spam-sweeper></div>');
  const [reasons, cut] = [new Set(), []];
  for (let seed = 0; seed < 40; seed++) {
    const played = new Game({ size: 8, mines: 14, seed, rules: seed % 2 ? 'classic' : 'spam' });
    played.reveal(4, 4);
    while (played.state.status === 'playing') {
      const step = hint({ view: played.view(), mines: 14 });
      if (step.reason !== 'single') {
        game.restore(played.save());
        reasons.add((await game.showHint()).reason);
        const box = part(game, 'message');
        await onEachPage(
          game,
          () => box.scrollHeight > box.clientHeight && cut.push(message(game)),
        );
      }
      played.play(step);
    }
  }
  expect([[...reasons].sort(), cut]).to.eql([['count', 'guess', 'pair', 'region'], []]);
});

it('practice never says that a wrong defuse ends the game', async () => {
  const game = await play('practice board="______/*.**.*"');
  const said = [message(game)];
  await click(part(game, 'mode'));
  said.push(message(game));
  await click(cell(game, 1, 2));
  await game.updateComplete;
  said.push(message(game));
  expect(
    said.filter((text) => !/This is practice/.test(text) || /ends the game/.test(text)),
  ).to.eql([]);
  expect(said[2]).to.include('A click or tap defuses.');
});
