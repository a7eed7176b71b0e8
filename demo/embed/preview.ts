// The preview has the tag's attributes. Each trial gets a new one, so that nothing outlives a setting.
import type { SpamSweeper, SweeperState } from 'spam-sweeper';
import { byId, create } from '../shared/dom.js';
import { loadLanguage } from '../shared/language.js';
import { THEMES } from '../shared/themes.js';
import { sentence } from '../shared/words.js';
import type { Values } from './fields.js';
import type { Fault } from './form.js';
import { iconFault } from './own-look.js';
import { attributesOf } from './snippet.js';
import type { Trial } from './trials.js';

const themeStyle = document.head.appendChild(create('style'));

const given = new WeakMap<SpamSweeper, Map<string, string>>();

/** Sets only what differs from the last call, since the game writes its `mode` back. */
function setAttributes(game: SpamSweeper, attributes: Map<string, string>): SpamSweeper {
  const before = given.get(game);
  for (const name of before?.keys() ?? []) if (!attributes.has(name)) game.removeAttribute(name);
  for (const [name, value] of attributes) {
    if (value !== before?.get(name)) game.setAttribute(name, value);
  }
  given.set(game, attributes);
  return game;
}

/** The key is the site's own. One that is being typed into the form only goes into the HTML. */
export function adjustPreview(game: SpamSweeper, { values, storageKey }: Trial): void {
  setAttributes(game, attributesOf(values).set('storage-key', storageKey));
  themeStyle.textContent = THEMES[values.theme ?? ''] ?? '';
  if (values.lang) void loadLanguage(values.lang);
}

export function newPreview(trial: Trial): SpamSweeper {
  const game = create('spam-sweeper', { id: 'game', className: 'preview' });
  adjustPreview(game, trial);
  byId('stage').replaceChildren(game);
  return game;
}

/** What the tag alone starts with. */
export function stateOfTag(values: Values): SweeperState | null {
  const attributes = attributesOf({ ...values, 'storage-key': '' });
  return setAttributes(create('spam-sweeper'), attributes).state;
}

export function faultOf({ error }: SpamSweeper, values: Values): Fault | null {
  if (error) return { field: error.subject ?? 'board', text: sentence(error.message) };
  const text = iconFault(values);
  return text === null ? null : { field: 'icon', text };
}
