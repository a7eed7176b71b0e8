import { expect } from '@open-wc/testing';
import { all, BOARD, cell, message, mount, part, play, spoken, waitUntil } from './helpers.js';

const german = {
  ...(await (await fetch('/src/element/locales/de.json')).json()),
  // The language's own wording quotes the English message, for the page's developer.
  invalidSetting: '{name} darf nicht {value} sein.',
};
const wordsIn = (text) => text.replace(/\{\w+\}/g, ' ').match(/\p{L}+/gu) ?? [];
const textsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value).flatMap(textsIn);

describe('strings', () => {
  it('replace some words, stay text, and restart nothing', async () => {
    const game = await play();
    game.reveal(0, 0);
    game.strings = { gameOver: '<img src=x> $& {constructor}', review: 7 };
    await game.updateComplete;
    expect(message(game)).to.match(/^<img src=x> \$& \{constructor\} That was Spam/);
    expect({ images: all(game, 'img').length, text: part(game, 'hint').textContent }).to.eql({
      images: 0,
      text: 'Review',
    });
  });

  it('choose plural forms and digits by locale', async () => {
    const game = await play('mines="2"');
    game.strings = {
      locale: 'pl',
      counter: { one: '{count} puszka', few: '{count} puszki', many: '{count} puszek' },
    };
    const labels = [];
    for (const mines of [1, 2, 5]) {
      game.mines = mines;
      await game.updateComplete;
      labels.push(part(game, 'counter').ariaLabel);
    }
    expect({ labels, labelledPolish: !!part(game, 'frame').closest('[lang=pl]') }).to.eql({
      labels: ['1 puszka', '2 puszki', '5 puszek'],
      labelledPolish: true,
    });
    game.strings = { locale: 'not a tag' };
    expect(game.error.message).to.match(/strings.locale/);
  });

  for (const rules of ['spam', 'classic']) {
    it(`leave no English in a German ${rules} game`, async () => {
      const game = await play(
        `rules="${rules}" controls="counter clock mode hint odds undo pause new"`,
      );
      game.strings = german;
      const seen = new Set();
      const look = async () => {
        await game.updateComplete;
        const labels = all(game, '[aria-label]').map(({ ariaLabel }) => ariaLabel);
        const texts = all(game, '*')
          .flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text))
          .map(({ data }) => data);
        for (const word of wordsIn([...labels, ...texts].join(' '))) seen.add(word);
      };
      const steps = [
        () => game.showHint(),
        () => Object.assign(game, { noGuess: true, size: 4, mines: 12 }).flag(0, 0),
        () => game.reveal(1, 1),
        () => (game.size = 0),
        () => (game.board = '*..../.+.../...*./.....'),
        () => game.flag(0, 0),
        () => game.reveal(1, 1) && game.showHint(),
        () => (part(game, 'odds').click(), waitUntil(() => part(game, 'cell-odds'))),
        () => game.reveal(3, 0) && game.showHint(),
        () => (game.mode = 'flag'),
        () => game.pause(),
        () => game.resume(),
        () =>
          game.flag(3, 4) | game.reveal(2, 3) && waitUntil(() => /%|Fehler/.test(message(game))),
        () => game.undo(),
        () => game.load('*..'),
        () => game.reveal(0, 2),
        () => game.flag(0, 0),
      ];
      for (const step of steps) await Promise.resolve(step()).then(look);
      const known = new Set([...textsIn(german).flatMap(wordsIn), 'size']);
      expect([...seen].filter((word) => !known.has(word))).to.eql([]);
      expect([seen.size > 80, spoken(game)]).to.satisfy(
        ([many, said]) => many && (rules === 'spam' ? /Zeit:? 0:\d\d$/ : /0:\d\d,\d\d$/).test(said),
      );
    });
  }
});

describe('themes', () => {
  it('reach the board through custom properties', async () => {
    const game = await play('style="--sweeper-hidden:rgb(1,2,3);--sweeper-cell-size:40px"');
    expect({
      backgroundColor: getComputedStyle(cell(game, 0, 0)).backgroundColor,
      offsetWidth: cell(game, 0, 0).offsetWidth,
    }).to.eql({ backgroundColor: 'rgb(1, 2, 3)', offsetWidth: 40 });
  });

  it('derive readable text from a dark accent and from yellow cells', async () => {
    const game = await play(
      'board="!_../...*" style="--sweeper-accent:#101060;--sweeper-hidden:#ffe000"',
    );
    const lightness = (name) =>
      parseFloat(/lch\((\S+)/.exec(getComputedStyle(part(game, name)).color)[1]);
    expect({ onAccent: lightness('cell-defused'), onHidden: lightness('cell-hidden') }).to.eql({
      onAccent: 100,
      onHidden: 0,
    });
  });

  for (const rules of ['spam', 'classic']) {
    it(`replace the icons of a ${rules} game with images, in cells, the counter and the button`, async () => {
      const game = await play(`rules="${rules}" board="!_../.*.*"`);
      const looks = (...names) =>
        names.map((name) => {
          const icon = part(game, name).firstElementChild;
          const { fillOpacity, webkitTextFillColor } = getComputedStyle(icon.firstElementChild);
          const isDrawn = fillOpacity === '1' && webkitTextFillColor !== 'rgba(0, 0, 0, 0)';
          return `${/#(\w+)/.exec(getComputedStyle(icon).backgroundImage)?.[1] ?? ''}${isDrawn ? 'own' : ''}`;
        });
      const marked = rules === 'spam' ? 'cell-defused' : 'cell-flag';
      expect(looks('counter', marked, 'mode')).to.eql(['own', 'own', 'own']);
      const svg = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>`;
      game.style.setProperty('--sweeper-mine-image', `url("${svg}#mine")`);
      expect(looks('counter', marked, 'mode')).to.eql(['mine', 'own', 'own']);
      game.style.setProperty('--sweeper-flag-image', `url("${svg}#flag")`);
      expect(looks('counter', marked, 'mode')).to.eql(['mine', 'flag', 'flag']);
      game.reveal(1, 1);
      await game.updateComplete;
      expect(looks('cell-exploded', 'cell-mine')).to.eql(['mine', 'mine']);
    });
  }

  it('can make the 1990s look, icons included, from host CSS alone', async () => {
    const css = await (await fetch('/dist/themes/nineties.css')).text();
    const game = await mount(
      `<style>${css}</style><spam-sweeper  rules="classic" board="${BOARD}"></spam-sweeper>`,
    );
    game.reveal(0, 0);
    await game.updateComplete;
    const { backgroundColor, borderRadius, boxShadow } = getComputedStyle(
      part(game, 'cell-hidden'),
    );
    expect({ backgroundColor, borderRadius, shadowParts: boxShadow.split('inset').length }).to.eql({
      backgroundColor: 'rgb(192, 192, 192)',
      borderRadius: '0px',
      shadowParts: 3,
    });
    const mine = part(game, 'cell-mine').querySelector('svg');
    expect(getComputedStyle(mine).backgroundImage).to.contain('radial-gradient');
  });
});
