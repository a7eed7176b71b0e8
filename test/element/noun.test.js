import { expect } from '@open-wc/testing';
import { BOARD, cell, click, message, part, play, textOf } from './helpers.js';

const EGGS = { name: 'Egg Hunt', noun: { one: 'egg', other: 'eggs', a: 'an egg' } };

async function reworded(strings, attributes = '') {
  const game = await play(`board="${BOARD}" ${attributes}`);
  game.strings = strings;
  await game.updateComplete;
  return game;
}

const nameOfBoard = (game) => part(game, 'board').getAttribute('aria-label');

describe('a name and a noun', () => {
  it('reword the card, a hint, the end and the shared text', async () => {
    const game = await reworded(EGGS);
    expect(message(game)).to.match(/^Defuse every egg .* to defuse an egg\./);
    expect(nameOfBoard(game)).to.equal('Egg Hunt, 4 rows by 5 columns');
    await click(cell(game, 0, 0), { key: 'Shift' });
    expect(textOf(cell(game, 0, 0))).to.equal('E');
    await click(cell(game, 2, 3));
    expect(message(game)).to.contain('That was an egg.');
    expect(await game.shareText()).to.match(/^Egg Hunt.*2 eggs/s);
  });

  it('leave another language its own noun', async () => {
    await import('/dist/locales/ja.js');
    const game = await reworded(EGGS, 'lang="ja"');
    expect(nameOfBoard(game)).to.equal('Egg Hunt、4行5列');
    expect(message(game)).not.to.contain('egg');
  });

  it("leave the page's own phrases alone, and stay text", async () => {
    const name = '<b>$& {rows} can</b>';
    const game = await reworded({ ...EGGS, name, ready: 'You can play Spamsweeper' });
    expect(textOf(part(game, 'title'))).to.equal('You can play Spamsweeper');
    expect(nameOfBoard(game)).to.equal(`${name}, 4 rows by 5 columns`);
  });

  it('give a noun the article "a" by default', async () => {
    const game = await reworded({ noun: { one: 'pumpkin', other: 'pumpkins' } }, 'rules="classic"');
    expect(message(game)).to.contain('to flag a pumpkin.');
  });

  for (const [strings, words] of [
    [{ noun: 'egg' }, 'strings.noun is "egg"'],
    [{ noun: { one: 'egg' } }, 'text in one and other'],
  ]) {
    it(`are refused as ${JSON.stringify(strings)}`, async () => {
      const { error } = await reworded(strings);
      expect(error.subject).to.equal('strings');
      expect(error.message).to.contain(words);
    });
  }
});
