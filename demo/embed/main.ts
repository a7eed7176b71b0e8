import '../shared/start.js';
import { render } from 'lit';
import type { SpamSweeper } from 'spam-sweeper';
import { copyFrom } from '../shared/copy.js';
import { byId, create, showNote } from '../shared/dom.js';
import { connectLog } from './event-log.js';
import { NO_SIZE, PRESETS, startsAnotherGame, type Values } from './fields.js';
import { formTemplate } from './form.js';
import { faultOf, showPreview } from './preview.js';
import { snippetOf } from './snippet.js';
import { Trials } from './trials.js';

const snippet = byId('html') as HTMLTextAreaElement;
const trials = new Trials();
let game: SpamSweeper;
/** As it last was, since a game has no state while a setting is invalid. */
let isUnderWay = false;

function show(): void {
  const { values, storageKey } = trials.shown;
  game = showPreview(values, storageKey);
  const fault = faultOf(game);
  render(formTemplate({ values, fault, set }), byId('settings'));
  snippet.value = fault ? `There is no HTML until ${fault.field} is put right.` : snippetOf(values);
  byId('kept').hidden = !trials.hasKept;
  showNote(byId('copied'));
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
  show();
}

function set(name: string, value: string): void {
  const values = { ...trials.shown.values, ...(name === 'level' && NO_SIZE), [name]: value };
  if (startsAnotherGame(name)) {
    begin(values);
    return;
  }
  trials.adjust(values);
  show();
}

function copy(): void {
  const fault = faultOf(game);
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
  show();
});
byId('copy').addEventListener('click', copy);
byId('settings').addEventListener('submit', (event) => {
  event.preventDefault();
});
byId('stage').addEventListener('sweeper-change', ({ detail }) => {
  isUnderWay = detail.state.status === 'playing';
});
connectLog(byId('stage'));
show();
