import { expect } from '@open-wc/testing';
import { cell, centre, click, frame, mount, part } from './helpers.js';

const COUPON = `<p>You have earned a coupon. Where shall we send it?</p>
  <p><input type="email" aria-label="Email"></p>
  <p><input type="checkbox" id="agree"><label for="agree">I agree</label></p>
  <p><button>Claim</button></p>`;

const withSlot = (name, attributes = '', content = COUPON) =>
  mount(`<spam-sweeper board="*......../........./........./........." ${attributes}>
    <div slot="${name}">${content}</div></spam-sweeper>`);

async function end(game, name = 'win') {
  await click(cell(game, 0, 0), name === 'win' ? { key: 'Shift' } : {});
  await game.updateComplete;
  await frame();
}

/** Those that something covers or cuts off. */
const outOfSight = (game) =>
  [...game.querySelectorAll('input, label, button')]
    .filter((control) => document.elementFromPoint(...centre(control)) !== control)
    .map(({ outerHTML }) => outerHTML);

describe('a slot', () => {
  for (const attributes of [
    '',
    'controls="counter menu share new"',
    'style="height: 320px"',
    'fit',
    'fit style="width: 640px; height: 300px"',
    'fit style="width: 240px; height: 420px"',
  ]) {
    for (const name of ['win', 'lose']) {
      it(`${name} is whole with <spam-sweeper ${attributes}>`, async () => {
        const game = await withSlot(name, attributes);
        await end(game, name);
        expect(outOfSight(game)).to.eql([]);
      });
    }
  }

  it('is whole when it is filled after the end, and gives its room back', async () => {
    const game = await withSlot('other');
    const height = game.offsetHeight;
    await end(game);
    game.firstElementChild.slot = 'win';
    await frame();
    expect(outOfSight(game)).to.eql([]);
    await click(part(game, 'new'));
    expect(game.offsetHeight).to.equal(height);
  });

  it('of one line does not move the page', async () => {
    const game = await withSlot('win', 'controls="counter menu new"', 'A prize!');
    const height = game.offsetHeight;
    await end(game);
    expect(game.offsetHeight).to.equal(height);
  });

  it('lets a label tick its box', async () => {
    const game = await withSlot('win');
    await end(game);
    await click(game.querySelector('label'));
    expect(game.querySelector('#agree').checked).to.equal(true);
  });
});
