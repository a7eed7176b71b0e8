import { expect } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import {
  BOARD,
  cell,
  emulating,
  inChromium,
  message,
  mount,
  part,
  parts,
  press,
  settled,
  waitUntil,
} from './helpers.js';

const EVERY_CONTROL = 'controls="counter clock mode hint odds undo pause new"';
const judged = (game) => waitUntil(() => /guess|mistake/.test(message(game)));

const STATES = {
  ready: ['first-click="marked"', () => {}],
  'with high numbers': [
    'board="_*_*_*!_!!!./....!_!_!_!./.!!.!_!_!!!./!_!!!!!!_!../_!_!_!_!!!_!/_!!!!!!!_!_!"',
    (game) => (game.mode = 'flag'),
  ],
  hinted: [`board="${BOARD}"`, (game) => game.reveal(3, 0) && game.showHint()],
  'with odds': [
    'seed="1"',
    (game) =>
      game.reveal(5, 5) && (part(game, 'odds').click(), waitUntil(() => part(game, 'cell-odds'))),
  ],
  paused: [`board="${BOARD}"`, (game) => game.pause()],
  dealing: ['size="1000" mines="500000" no-guess', (game) => game.reveal(1, 1)],
  won: ['board="*."', (game) => game.flag(0, 0)],
  lost: [
    `board="${BOARD}" rules="classic"`,
    (game) => game.flag(1, 1) && game.reveal(0, 0) && judged(game),
  ],
  large: ['size="200"', (game) => game.reveal(3, 3)],
  invalid: ['size="abc"', () => {}],
};

/** What each state shows once it is reached. */
const SIGNS = {
  ready: '[part~=cell-start]',
  'with high numbers': '[part~=cell-8]',
  hinted: '[part~=cell-hint]',
  'with odds': '[part~=cell-odds]',
  paused: '[aria-label^=Paused]',
  dealing: 'progress',
  won: 'slot[name=win]',
  lost: '[part~=cell-exploded]',
  large: '[aria-rowcount="200"] [part~=cell-open]',
  invalid: '.invalid',
};

function luminance(colour) {
  const [r, g, b] = colour
    .match(/[\d.]+/g)
    .map((value) => value / 255)
    .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const inScheme = (scheme, attributes) =>
  mount(
    `<div style="color-scheme:${scheme};background:Canvas"><spam-sweeper ${EVERY_CONTROL} ${attributes}></spam-sweeper></div>`,
  );

async function statesDifferWithoutColour(scheme) {
  const game = await inScheme(scheme, 'board="!w*./..../..__/*.__" rules="classic"');
  game.reveal(0, 2);
  await game.updateComplete;
  const background = (element) => getComputedStyle(element).backgroundColor;
  // The two states with no glyph differ in lightness; each of the others has a shape of its own.
  expect(
    contrast(background(part(game, 'cell-hidden')), background(cell(game, 3, 3))),
  ).to.be.at.least(3);
  const marked = ['flag', 'wrong', 'exploded', 'mine'].map((name) => part(game, `cell-${name}`));
  expect(new Set(marked.map((element) => element.querySelector('svg').innerHTML)).size).to.equal(4);
  for (const element of marked)
    expect(contrast(getComputedStyle(element).color, background(element))).to.be.at.least(3);
}

for (const scheme of ['light', 'dark']) {
  describe(`in ${scheme}`, () => {
    for (const [name, [attributes, reach]] of Object.entries(STATES)) {
      it(`axe finds nothing: ${name}`, async () => {
        const game = await inScheme(scheme, attributes);
        await reach(game);
        if (name !== 'dealing') await game.updateComplete.then(() => settled(game));
        await waitUntil(() => game.shadowRoot.querySelector(SIGNS[name]), `never ${name}`);
        const { violations } = await window.axe.run(game, {
          rules: { 'target-size': { enabled: true } },
        });
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ).to.eql([]);
      });
    }

    it('every number has a contrast of 4.5', async () => {
      const game = await inScheme(scheme, 'board="*_."');
      for (let count = 1; count <= 8; count++) {
        const probe = part(game, 'cell-open');
        probe.setAttribute('part', `cell cell-open cell-${count}`);
        const { color, backgroundColor } = getComputedStyle(probe);
        expect(contrast(color, backgroundColor), `${count}`).to.be.at.least(4.5);
      }
    });

    it('follows the scheme, and shows where the focus is', async () => {
      const game = await inScheme(scheme, '');
      expect(luminance(getComputedStyle(part(game, 'frame')).backgroundColor) > 0.5).to.equal(
        scheme === 'light',
      );
      parts(game, 'button').at(-1).focus();
      await press('Tab');
      const { outlineWidth, outlineColor, backgroundColor } = getComputedStyle(cell(game, 0, 0));
      expect(outlineWidth).to.equal('3px');
      expect(contrast(outlineColor, backgroundColor)).to.be.at.least(3);
    });

    it('states differ in greyscale', () => statesDifferWithoutColour(scheme));

    inChromium('states differ in forced colours', () =>
      emulating({ 'forced-colors': 'active', 'prefers-color-scheme': scheme }, () =>
        statesDifferWithoutColour(scheme),
      ),
    );
  });
}
