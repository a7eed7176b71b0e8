import { expect, fixture } from '@open-wc/testing';
import { registerLocale } from 'spam-sweeper';
import { daily, dayLine, setDate } from './daily-helpers.js';
import { all, click, message, mount, part, play, press, textOf, waitUntil } from './helpers.js';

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

  it('is found from a tag with an underscore, and in the script of its region', async () => {
    const spoken = {};
    for (const tag of [
      'pt_BR',
      'zh',
      'zh-CN',
      'zh-TW',
      'zh_HK',
      'zh-Hant',
      'zh-Hans-TW',
      'no tag',
    ]) {
      spoken[tag] = langOf(part(await play(`lang="${tag}"`), 'new'));
    }
    expect(spoken).to.eql({
      pt_BR: 'pt',
      zh: 'zh',
      'zh-CN': 'zh',
      'zh-TW': 'zh-Hant',
      zh_HK: 'zh-Hant',
      'zh-Hant': 'zh-Hant',
      'zh-Hans-TW': 'zh',
      'no tag': 'en',
    });
  });

  it("writes dates and decimals by the page's whole tag, with the digits of the board", async () => {
    setDate('2027-03-09T12:00:00Z');
    const written = {};
    for (const tag of ['en-US', 'en-GB', 'en_GB', 'sv']) {
      written[tag] = dayLine(await daily(`lang="${tag}"`));
    }
    for (const tag of ['es', 'es-MX', 'ar-EG']) {
      const game = await play(`lang="${tag}" rules="classic" board="*../..."`);
      game.reveal(0, 0);
      await game.updateComplete;
      [written[tag]] = /0:00.\d\d/.exec(message(game));
    }
    expect(written).to.eql({
      'en-US': 'Mar 9, 2027',
      'en-GB': '9 Mar 2027',
      en_GB: '9 Mar 2027',
      sv: 'Mar 9, 2027',
      es: '0:00,00',
      'es-MX': '0:00.00',
      'ar-EG': '0:00.00',
    });
  });

  it('has its own direction, unless the page sets one', async () => {
    const game = await play('lang="ar"');
    const counterSide = () =>
      part(game, 'counter').offsetLeft < part(game, 'new').offsetLeft ? 'left' : 'right';
    expect(counterSide()).to.equal('right');
    document.documentElement.dir = 'ltr';
    await waitUntil(() => counterSide() === 'left');
    document.documentElement.removeAttribute('dir');
    await waitUntil(() => counterSide() === 'right');
  });

  it('steps forward through a review with the left arrow, from right to left', async () => {
    const game = await play('lang="ar" board="_.../.*../...*"');
    game.reveal(1, 1);
    await game.updateComplete;
    await click(part(game, 'review'));
    await waitUntil(() => all(game, '#review-next:not([aria-disabled])')[0]);
    all(game, '#review-next')[0].focus();
    await press('ArrowLeft');
    await waitUntil(() => part(game, 'cell-move'));
  });

  it('keeps numbers and Latin words in order inside right-to-left text', async () => {
    const game = await play(
      `lang="ar" rules="classic" board="*../..." strings='{"resultBbbv":"3BV {solved}/{bbbv}","lostToMine":"لوحة 9 × 30 هنا"}'`,
    );
    game.reveal(0, 0);
    await game.updateComplete;
    const leftOf = (name, words) => {
      const node = [...part(game, name).children]
        .flatMap(({ childNodes }) => [...childNodes])
        .find((each) => each instanceof Text && each.data.includes(words));
      const range = new Range();
      range.setStart(node, node.data.indexOf(words));
      range.setEnd(node, node.data.indexOf(words) + words.length);
      return range.getBoundingClientRect().left;
    };
    expect(leftOf('detail', '9')).to.be.below(leftOf('detail', '30'));
    expect(leftOf('result', '3BV')).to.be.below(leftOf('result', '0/'));
    expect(leftOf('result', '0/')).to.be.below(leftOf('result', '0:00'));
  });

  it('ends and joins its sentences in its own way', async () => {
    const game = await play('lang="ja" board="_.../.*../...*"');
    game.reveal(1, 1);
    await game.updateComplete;
    await click(part(game, 'review'));
    await waitUntil(() => all(game, '#review-next:not([aria-disabled])')[0]);
    expect(textOf(part(game, 'detail'))).to.match(/^[^.]+。\S[^.]+$/);
  });

  it('says in its own words that a linked day has no puzzle', async () => {
    const game = await daily('lang="de" date="2999-01-01"');
    const { error, noSuchDay } = await pack('de');
    const words = `${error} ${noSuchDay.replace('{value}', '"2999-01-01"')}`;
    expect(message(game)).to.equal(words.replace(/\s/g, ' '));
  });

  for (const language of 'en ar de es fr hi it ja ko pl pt ru zh zh-Hant'.split(' ')) {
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
      await waitUntil(() => all(game, '#review-try')[0]).then(look);
      all(game, '#review-try')[0].click();
      await look();
      all(game, '#review-answer')[0].click();
      await waitUntil(() => part(game, 'cell-shared')).then(look);
      expect(cutOff).to.eql([]);
    });
  }
});
