// Every state can be read, whatever the theme.
import { expect } from '@open-wc/testing';
import { all, cell, click, drive, inChromium, mount, named, part, play } from './helpers.js';
import { openMenu, violationsOf } from './menu-helpers.js';
import { win } from './storage-helpers.js';

const TAG = 'controls="counter clock mode menu new"';

/** The relative luminance of a CSS colour that lies on white. */
function luminanceOf(colour) {
  const context = document.createElement('canvas').getContext('2d');
  for (const fill of ['#fff', colour]) {
    context.fillStyle = fill;
    context.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map(
    (byte) => (byte / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminanceOf).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const style = (element, name) => getComputedStyle(element)[name];

describe('a theme', () => {
  for (const [theme, scheme] of [
    ['nineties', 'light'],
    ['meadow', 'light'],
    ['meadow', 'dark'],
  ]) {
    it(`${theme} in ${scheme} shows the summary, the chart and what is selected`, async () => {
      const css = await (await fetch(`/dist/themes/${theme}.css`)).text();
      const game = await mount(
        `<div style="color-scheme:${scheme};background:Canvas"><style>${css}</style><spam-sweeper ${TAG}></spam-sweeper></div>`,
      );
      await win(game);
      expect(await violationsOf(game)).to.eql([]);
      const card = style(part(game, 'frame'), 'backgroundColor');
      const standsOut = (selector, name) =>
        contrast(style(all(game, selector)[0], name), card) >= 3;
      await openMenu(game);
      const seen = {
        tab: standsOut('[aria-selected=true]', 'borderBottomColor'),
        card: standsOut('.cards :checked + *', 'borderTopColor'),
        option: standsOut('.segments :checked + *', 'backgroundColor'),
      };
      expect(await violationsOf(game)).to.eql([]);
      await click(named(game, 'Statistics'));
      seen.chart = standsOut('.chart path', 'stroke');
      expect(seen).to.eql({ tab: true, card: true, option: true, chart: true });
    });
  }

  for (const more of ['', 'color-scheme:dark', '--sweeper-text:#fff', '--sweeper-text:#300']) {
    it(`with a clear card keeps a pressed button and the summary readable ${more}`, async () => {
      const game = await play(`${TAG} style="--sweeper-background:transparent;${more}"`);
      await click(part(game, 'mode'));
      const contrastIn = (element) =>
        contrast(style(element, 'color'), style(element, 'backgroundColor'));
      expect(contrastIn(part(game, 'mode'))).to.be.above(7);
      await win(game);
      expect(contrastIn(part(game, 'summary'))).to.be.above(7);
    });
  }
});

describe('a printed board', () => {
  inChromium('has outlined hidden cells with no fill, also from a dark page', async () => {
    const game = await play('board="*_./..." style="color-scheme:dark"');
    await drive(['devtools', 'Emulation.setEmulatedMedia', { media: 'print' }]);
    try {
      const look = (column) => ({
        fill: style(cell(game, 0, column), 'backgroundColor'),
        outlined: style(cell(game, 0, column), 'boxShadow') !== 'none',
      });
      expect([look(0), look(1)]).to.eql([
        { fill: 'rgb(255, 255, 255)', outlined: true },
        { fill: 'rgb(255, 255, 255)', outlined: false },
      ]);
    } finally {
      await drive(['devtools', 'Emulation.setEmulatedMedia', { media: '' }]);
    }
  });
});
