import { expect } from '@open-wc/testing';
import { SpamSweeper } from 'spam-sweeper';
import { BOARD, cell, click, mount, part, press } from './helpers.js';

async function inForm(attributes = 'name="code" required') {
  const game = await mount(`<form><fieldset>
    <spam-sweeper board="${BOARD}" ${attributes}></spam-sweeper>
    </fieldset><button id="send">Send</button><button type="reset">Reset</button></form>`);
  const form = game.closest('form');
  const sent = [];
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    sent.push(Object.fromEntries(new FormData(form)));
  });
  return { game, form, sent };
}

async function win(game) {
  await click(cell(game, 0, 0), { key: 'Shift' });
  await click(cell(game, 2, 3), { key: 'Shift' });
}

describe('in a form', () => {
  afterEach(() => localStorage.clear());

  it('is sent only once it is won, with its share code', async () => {
    const { game, form, sent } = await inForm();
    await click(form.elements.send);
    expect(sent).to.eql([]);
    await win(game);
    await click(form.elements.send);
    expect(sent).to.eql([{ code: await game.shareCode() }]);
  });

  it('takes the focus when it stops the form, and a second Enter plays nothing', async () => {
    const { game, form } = await inForm('required');
    await click(form.elements.send);
    await press('Enter');
    expect([document.activeElement === game, game.state.status]).to.eql([true, 'ready']);
  });

  it('sends a lost game, but no unfinished one, where it is not required', async () => {
    const { game, form, sent } = await inForm('name="code"');
    await click(cell(game, 0, 1));
    await click(form.elements.send);
    await click(cell(game, 0, 0));
    await click(form.elements.send);
    expect(sent).to.eql([{}, { code: await game.shareCode() }]);
  });

  it('stays invalid after a loss, an undone win or an invalid setting', async () => {
    const { game, form } = await inForm();
    const outcome = () => [form.checkValidity(), new FormData(form).has('code')];
    game.reveal(0, 0);
    expect(outcome()).to.eql([false, true]);
    game.newGame();
    await win(game);
    game.rules = 'other';
    await game.updateComplete;
    expect(outcome()).to.eql([false, false]);
    game.rules = null;
    await game.updateComplete;
    expect(outcome()).to.eql([true, true]);
    game.undo();
    expect(outcome()).to.eql([false, false]);
  });

  it('can be submitted by a listener of the win', async () => {
    const { game, form, sent } = await inForm();
    game.addEventListener('sweeper-win', () => form.requestSubmit());
    await win(game);
    expect(sent).to.eql([{ code: await game.shareCode() }]);
  });

  it('takes `name` and `required` as properties, also after the end', async () => {
    const { game, form } = await inForm('');
    game.reveal(0, 0);
    expect(form.checkValidity()).to.equal(true);
    Object.assign(game, { name: 'late', required: true });
    await game.updateComplete;
    expect([form.checkValidity(), [...new FormData(form).keys()]]).to.eql([false, ['late']]);
    game.required = 'false';
    await game.updateComplete;
    expect(form.checkValidity()).to.equal(true);
  });

  it("gives its message in the player's language", async () => {
    const { game } = await inForm();
    const messages = [game.attachInternals().validationMessage];
    await import('/dist/locales/de.js');
    game.lang = 'de';
    await Promise.resolve();
    await game.updateComplete;
    messages.push(game.attachInternals().validationMessage);
    expect(messages).to.eql(['Win the game first.', 'Gewinne zuerst das Spiel.']);
  });

  it('starts a new game at a reset', async () => {
    const { game, form } = await inForm();
    await win(game);
    await click(form.querySelector('[type=reset]'));
    expect([game.state.status, form.checkValidity()]).to.eql(['ready', false]);
  });

  it('is valid again when a stored win comes back', async () => {
    const first = await inForm('name="code" required storage-key="form"');
    await win(first.game);
    const code = await first.game.shareCode();
    first.form.remove();
    const { form, sent } = await inForm('name="code" required storage-key="form"');
    await click(form.elements.send);
    expect(sent).to.eql([{ code }]);
  });

  it('keeps its game and its size in a disabled fieldset, and takes no input there', async () => {
    const { game, form } = await inForm();
    await click(cell(game, 0, 1));
    const look = () => [game.view(), game.offsetHeight, game.state.mode];
    const before = look();
    form.firstElementChild.disabled = true;
    await game.updateComplete;
    await click(cell(game, 3, 0));
    await press('ArrowUp', 'Enter', 'f', ' ');
    await click(part(game, 'new'));
    expect(look()).to.eql(before);
    expect(part(game, 'board').getAttribute('aria-readonly')).to.equal('true');
    expect(part(game, 'new').getAttribute('aria-disabled')).to.equal('true');
    form.firstElementChild.disabled = false;
    await game.updateComplete;
    await win(game);
    expect(form.checkValidity()).to.equal(true);
  });

  it('lets a subclass use the internals, and keeps its states', async () => {
    class OwnSweeper extends SpamSweeper {
      internals = this.attachInternals();
    }
    customElements.define('own-sweeper', OwnSweeper);
    const { form } = await inForm('');
    const game = form.appendChild(Object.assign(new OwnSweeper(), { board: BOARD }));
    game.internals.states.add('own');
    game.reveal(0, 0);
    expect([game.internals.form === form, game.matches(':state(own):state(lost)')]).to.eql([
      true,
      true,
    ]);
  });
});
