// Advice that can be followed to the letter.
import { expect } from '@open-wc/testing';
import {
  cell,
  click,
  message,
  mount,
  part,
  places,
  play,
  press,
  touch,
  waitUntil,
} from './helpers.js';

const HOLD_MS = 150;

/** Does what a sentence says, and knows nothing else of the game. */
async function obey(game, sentence, tapOrClick) {
  const target = part(game, 'cell-hint');
  for (const order of /To [\w ]+: ([^.]+)\./.exec(sentence)[1].split(', then ')) {
    const button = /^turn (\w+) (on|off)$/.exec(order);
    if (button) {
      expect(part(game, 'mode').textContent).to.equal(button[1]);
      await tapOrClick(part(game, 'mode'));
      await waitUntil(() => part(game, 'mode').ariaPressed === String(button[2] === 'on'), order);
      continue;
    }
    const byMouse = {
      'click it': () => click(target),
      'Shift-click it': () => click(target, { key: 'Shift' }),
      'right-click it': () => click(target, { button: 'right' }),
    };
    const byTouch = { 'tap it': () => touch(target), 'hold it': () => touch(target, HOLD_MS + 60) };
    const gestures = tapOrClick === touch ? byTouch : byMouse;
    expect(Object.keys(gestures)).to.include(order);
    await gestures[order]();
  }
}

describe('a careless beginner who obeys each hint', () => {
  for (const rules of ['spam', 'classic']) {
    for (const [device, tapOrClick] of Object.entries({ mouse: click, touch })) {
      it(`wins 20 of 20 no-guess ${rules} games by ${device}`, async function () {
        this.timeout(280_000);
        const game = await play(`size="4" mines="3" no-guess rules="${rules}"`);
        const results = [];
        for (let seed = 0; seed < 20; seed++) {
          // Half the games start with Defuse left on, and some have no long press.
          Object.assign(game, {
            seed,
            mode: seed % 2 ? 'flag' : 'reveal',
            longPress: seed % 5 > 1 ? 0 : HOLD_MS,
          });
          await game.updateComplete;
          for (let turn = 0; turn < 30 && /ready|playing/.test(game.state.status); turn++) {
            await tapOrClick(part(game, 'hint'));
            await waitUntil(() => part(game, 'cell-hint'), 'no hint');
            await obey(game, message(game), tapOrClick);
            await game.updateComplete;
          }
          results.push(game.state.status);
        }
        expect(results).to.eql(Array(20).fill('won'));
      });
    }
  }
});

describe('instructions', () => {
  it('say how to defuse during play, and when only cans are left', async () => {
    const game = await play('board="*..*/...."');
    await click(cell(game, 0, 1));
    expect(message(game)).to.match(/To defuse a can: Shift-click it/);
    game.board = '*..';
    await game.updateComplete;
    await touch(cell(game, 0, 2));
    expect(message(game)).to.match(/^Only cans are left.*To defuse a can: hold it/);
  });

  it('spare a finger that holds the hinted can too briefly', async () => {
    const game = await play('board="*_/__/.*"');
    await touch(part(game, 'hint'));
    await waitUntil(() => part(game, 'cell-danger'));
    await touch(part(game, 'cell-danger'));
    expect(game.state.status).to.equal('ready');
    expect(message(game)).to.match(/^Not opened: it is a can To defuse it: hold it/);
  });

  it('spare a finger that rests on the hinted safe cell, and say why', async () => {
    const game = await play('board="!_./___/..*"');
    await touch(part(game, 'hint'));
    await waitUntil(() => part(game, 'cell-safe'));
    await touch(part(game, 'cell-safe'), 500);
    expect(game.state.status).to.equal('ready');
    expect(message(game)).to.match(/^Not defused: it is safe To open it: tap it/);
  });

  it('name the keys for a player who arrives by keyboard', async () => {
    const game = await mount('<input><spam-sweeper board="!_../...*"></spam-sweeper>');
    game.previousElementSibling.focus();
    await press('Tab');
    expect(message(game)).to.match(/Enter opens, F defuses/);
    await press('Tab', 'Tab', 'Tab', ' ', 'h');
    await waitUntil(() => /To open it: press Space, then press Enter/.test(message(game)));
  });

  it('mark and hint the original start after the first reveal of a no-guess board is undone', async () => {
    const first = await play('no-guess seed="undo" controls="undo"');
    await click(cell(first, 2, 9));
    await first.updateComplete;
    await click(part(first, 'undo'));
    const game = await play('');
    game.restore(JSON.parse(JSON.stringify(first.save())));
    expect(await game.showHint()).to.include({ kind: 'safe', row: 2, column: 9 });
    await click(cell(first, 8, 1));
    expect({ start: places(first, 'cell-start'), revealed: first.state.revealed }).to.eql({
      start: ['2,9'],
      revealed: 0,
    });
  });
});
