import { expect, fixture } from '@open-wc/testing';
import { registerLocale } from 'spam-sweeper';
import { all, click, message, mount, part, play, waitUntil } from './helpers.js';

const label = (game) => part(game, 'new').textContent;
const langOf = (element) => element.closest('[lang]').lang;
const pack = async (language) => (await fetch(`/src/element/locales/${language}.json`)).json();

// DejaVu has no Devanagari, and the boxes that a browser draws instead are far wider than Hindi.
for (const weight of [400, 700]) {
  const file = `noto-sans-devanagari-devanagari-${weight}-normal.woff2`;
  const source = `url(/node_modules/@fontsource/noto-sans-devanagari/files/${file})`;
  document.fonts.add(await new FontFace('Devanagari', source, { weight }).load());
}
const FONT = "--sweeper-font: 'DejaVu Sans', Devanagari, sans-serif";

afterEach(() => document.documentElement.removeAttribute('lang'));

describe('a language', () => {
  it('is English until it is registered, and is then found from a longer tag', async () => {
    const game = await mount('<div lang="pt-BR"><spam-sweeper></spam-sweeper></div>');
    expect(label(game)).to.equal('New Game');
    await import('/dist/locales/all.js');
    await game.updateComplete;
    expect({ label: label(game), lang: langOf(part(game, 'new')) }).to.eql({
      label: (await pack('pt')).new,
      lang: 'pt',
    });
  });

  it("is found through shadow roots, and follows the document's and the element's lang", async () => {
    const root = (await fixture('<div></div>')).attachShadow({ mode: 'open' });
    const game = root.appendChild(document.createElement('spam-sweeper'));
    await game.updateComplete;
    for (const [target, language] of [
      [document.documentElement, 'es'],
      [game, 'ja'],
    ]) {
      const expected = (await pack(language)).new;
      target.lang = language;
      await waitUntil(() => label(game) === expected, language);
    }
  });

  it("can be the page's own, under single strings, and its English is labelled as English", async () => {
    registerLocale({ locale: 'nl', new: 'Nieuw spel', hint: 'Tip' });
    const game = await play(`lang="nl" strings='{"hint":"Hulp"}'`);
    const texts = [...all(game, 'button'), part(game, 'title').firstElementChild].map(
      (each) => `${each.textContent}: ${langOf(each)}`,
    );
    expect(texts).to.eql([
      'Defuse: en',
      'Hulp: nl',
      'Nieuw spel: nl',
      'Defuse every can of Spam: en',
    ]);
    expect(langOf(part(game, 'cell'))).to.equal('en');
    expect(() => registerLocale({ new: 'x' })).to.throw(/strings.locale/);
  });

  for (const language of 'en ar de es fr hi it ja ko pl pt ru zh'.split(' ')) {
    it(`${language} has room for its longest messages at 360 px`, async () => {
      const game = await mount(
        `<div lang="${language}" style="width:344px; ${FONT}"><spam-sweeper board="__../*.../...*"></spam-sweeper></div>`,
      );
      const cutOff = [];
      const look = async () => {
        await game.updateComplete;
        if (part(game, 'message').scrollHeight > part(game, 'message').clientHeight)
          cutOff.push(message(game));
      };
      await look();
      game.mode = 'flag';
      await game.showHint().then(look);
      [
        [2, 2],
        [0, 2],
        [1, 0],
      ].forEach((place) => game.reveal(...place));
      await waitUntil(() => part(game, 'cell-clue')).then(look);
      await click(part(game, 'review'));
      await waitUntil(() => all(game, '#review-next:not([aria-disabled])')[0]).then(look);
      all(game, '#review-next')[0].click();
      await waitUntil(() => part(game, 'cell-shared')).then(look);
      expect(cutOff).to.eql([]);
    });
  }
});
