import '../shared/start.js';
import { render } from 'lit';
import type { ChangeCause, SpamSweeper } from 'spam-sweeper';
import { copyFrom } from '../shared/copy.js';
import { byId, create, showNote } from '../shared/dom.js';
import { connectLog } from './event-log.js';
import { NO_SIZE, PRESETS, startsAnotherGame, type Values } from './fields.js';
import { formTemplate } from './form.js';
import { changesFor, showsOtherDay } from './menu-choice.js';
import { adjustPreview, faultOf, newPreview } from './preview.js';
import { snippetOf } from './snippet.js';
import { Trials } from './trials.js';

const snippet = byId('html') as HTMLTextAreaElement;
const trials = new Trials();
let game: SpamSweeper;
/** As it last was, since a game has no state while a setting is invalid. */
let isUnderWay = false;

function show(): void {
  const { values } = trials.shown;
  const { state } = game;
  const fault = faultOf(game, values);
  render(formTemplate({ values, fault, set }), byId('settings'));
  snippet.value =
    state && !fault
      ? snippetOf(values, state)
      : `There is no HTML until ${fault?.field ?? ''} is put right.`;
  byId('kept').hidden = !trials.hasKept;
  showNote(byId('copied'));
}

function showTrial(): void {
  byId('other-day').hidden = true;
  game = newPreview(trials.shown);
  show();
}

function adjust(values: Values): void {
  trials.adjust(values);
  adjustPreview(game, trials.shown);
  show();
}

function followMenu(cause: ChangeCause): void {
  const { values } = trials.shown;
  byId('other-day').hidden = !showsOtherDay(game, values);
  const changes = changesFor(game, values, { isNew: cause === 'new' });
  if (Object.keys(changes).length === 0) return;
  adjust({ ...values, ...changes });
  showNote(byId('copied'), { text: 'The HTML now has the menu’s choice.' });
}

/** Takes the preview off the page first, since it stores its game as it leaves. */
function leaveGame(): { isUnderWay: boolean } {
  game.remove();
  const leaving = { isUnderWay };
  isUnderWay = false;
  return leaving;
}

function begin(values: Values): void {
  trials.begin(values, leaveGame());
  showTrial();
}

function set(name: string, value: string): void {
  const values = { ...trials.shown.values, ...(name === 'level' && NO_SIZE), [name]: value };
  if (startsAnotherGame(name)) begin(values);
  else adjust(values);
}

function copy(): void {
  const fault = faultOf(game, trials.shown.values);
  if (!fault) {
    void copyFrom(snippet, byId('copied'));
    return;
  }
  showNote(byId('copied'), { text: 'Not copied.', tone: 'error' });
  byId(`field-${fault.field}`).focus({ preventScroll: true });
  byId('fault').scrollIntoView({ block: 'center' });
}

for (const [textContent, preset] of Object.entries(PRESETS)) {
  const onclick = (): void => {
    begin({ ...trials.shown.values, ...preset });
  };
  byId('presets').append(create('button', { textContent, onclick }));
}
byId('reset').addEventListener('click', () => {
  begin({});
});
byId('return').addEventListener('click', () => {
  trials.goBack(leaveGame());
  showTrial();
});
byId('copy').addEventListener('click', copy);
byId('settings').addEventListener('submit', (event) => {
  event.preventDefault();
});
byId('stage').addEventListener('sweeper-change', ({ detail }) => {
  isUnderWay = detail.state.status === 'playing';
  if (detail.cause === 'new' || detail.cause === 'restore') followMenu(detail.cause);
});
connectLog(byId('stage'));
showTrial();
