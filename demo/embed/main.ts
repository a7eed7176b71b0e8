import type { SpamSweeper } from 'spam-sweeper';
import 'spam-sweeper';
import { byId, copyFrom, create, recall, remember, showNote } from '../dom.js';
import { connectBot } from './bot.js';
import { connectLog } from './event-log.js';
import { attributesOf, fileUrl, snippetOf, type Choices } from './snippet.js';

const KEY = 'embed-choices';
const form = byId<HTMLFormElement>('settings');
const game = byId<SpamSweeper>('game');
const fields = [...form.querySelectorAll<HTMLInputElement>('[name]')];
const themeLink = document.head.appendChild(create('link', { rel: 'stylesheet' }));
const languagesLoaded = new Set(['']);
let applied: Record<string, string> = {};

const valueOf = ({ type, checked, value }: HTMLInputElement): string =>
  type === 'checkbox' ? (checked ? 'on' : '') : value.trim();

function fill(values: Record<string, unknown>): void {
  for (const field of fields) {
    if (!(field.name in values)) continue;
    if (field.type === 'checkbox') field.checked = !!values[field.name];
    else field.value = String(values[field.name]);
  }
}

function readChoices(): Choices {
  const given = fields
    .filter(valueOf)
    .map((field) => [field.name, field.type === 'checkbox' ? '' : valueOf(field)]);
  const { theme = '', scheme = 'light', lang = '', ...attributes } = Object.fromEntries(given);
  if (attributes.board) attributes.board = attributes.board.split(/\s*\n\s*/).join('/');
  return { attributes, theme, scheme, lang };
}

function apply(): void {
  const choices = readChoices();
  const { theme, lang } = choices;
  const attributes = attributesOf(choices);
  // Whatever key is tried here, it must not be one that another page of the site uses.
  attributes['storage-key'] = `embed-game:${attributes['storage-key'] ?? ''}`;
  for (const name of Object.keys(applied)) if (!(name in attributes)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes))
    if (applied[name] !== value) game.setAttribute(name, value);
  applied = attributes;

  const href = theme && fileUrl(`themes/${theme}.css`);
  if (!href) themeLink.removeAttribute('href');
  else if (themeLink.href !== href) themeLink.href = href;
  themeLink.disabled = !href;
  if (!languagesLoaded.has(lang))
    document.head.append(create('script', { src: fileUrl(`locales/${lang}.js`) }));
  languagesLoaded.add(lang);

  byId('html').value = snippetOf(choices);
  showNote('copied', '');
  remember(KEY, Object.fromEntries(fields.map((field) => [field.name, valueOf(field)])));
}

form.addEventListener('input', apply);
form.addEventListener('submit', (event) => event.preventDefault());
byId('levels').addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  // The fields that would override the level are emptied, and no others.
  const size =
    target.value === 'million' ? { level: '', size: '1000' } : { level: target.value, size: '' };
  fill({ rows: '', columns: '', mines: '', board: '', ...size });
  apply();
});
byId('reset').addEventListener('click', () => {
  form.reset();
  apply();
});
byId('copy').addEventListener('click', async () =>
  showNote('copied', await copyFrom(byId('html'))),
);

connectLog(game);
connectBot(byId<SpamSweeper>('bot-game'));
fill({ ...(recall(KEY) as object) });
apply();
