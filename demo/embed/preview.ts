// The preview is made afresh from the tag's attributes, so that nothing outlives a setting.
import type { SpamSweeper } from 'spam-sweeper';
import { byId, create } from '../shared/dom.js';
import { loadLanguage } from '../shared/language.js';
import { THEMES } from '../shared/themes.js';
import { sentence } from '../shared/words.js';
import type { Values } from './fields.js';
import type { Fault } from './form.js';
import { attributesOf } from './snippet.js';

const themeStyle = document.head.appendChild(create('style'));

/** The key is the site's own. One that is being typed into the form only goes into the HTML. */
export function showPreview(values: Values, storageKey: string): SpamSweeper {
  // The last one goes first, since it stores its game as it leaves.
  byId('stage').replaceChildren();
  const game = create('spam-sweeper', { id: 'game', className: 'preview' });
  for (const [name, value] of attributesOf(values).set('storage-key', storageKey)) {
    game.setAttribute(name, value);
  }
  themeStyle.textContent = THEMES[values.theme ?? ''] ?? '';
  if (values.lang) void loadLanguage(values.lang);
  byId('stage').append(game);
  return game;
}

export function faultOf({ error }: SpamSweeper): Fault | null {
  return error && { field: error.subject ?? 'board', text: sentence(error.message) };
}
