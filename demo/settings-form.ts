// The form is the one source of the game's attributes, and of the HTML to copy.
import type { SpamSweeper } from 'spam-sweeper';
import { byId, copy, noting } from './dom.js';

export type Attributes = Record<string, string>;

const DEFAULT_CONTROLS = 'counter clock mode hint new';
/** What a preset leaves as the visitor chose it. */
const PERSONAL = ['rules', 'long-press', 'storage-key'];

const MEMORY = 'playground-settings';

const form = byId<HTMLFormElement>('settings');
const fields = [...form.querySelectorAll<HTMLInputElement>('[name]')];
const names = new Set(fields.map(({ name }) => name));

function read(): Attributes {
  const data = new FormData(form);
  const controls = data.getAll('controls').join(' ') || 'none';
  data.set('controls', controls === DEFAULT_CONTROLS ? '' : controls);
  const given = [...data].filter(([name, value]) => value !== '' || name === 'no-guess');
  return Object.fromEntries(given) as Attributes;
}

function markupFor(attributes: Attributes): string {
  const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const list = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  return `<script src="spam-sweeper.js"></script>\n<spam-sweeper${list.join('')}></spam-sweeper>`;
}

/** The element resumes a stored game only under the same settings, so the page keeps those. */
function remembered(attributes?: Attributes): Attributes {
  try {
    if (attributes) localStorage.setItem(MEMORY, JSON.stringify(attributes));
    return JSON.parse(localStorage.getItem(MEMORY)!) ?? {};
  } catch {
    return {};
  }
}

function apply(game: SpamSweeper): void {
  const attributes = read();
  for (const name of names) {
    if (name in attributes) game.setAttribute(name, attributes[name]);
    else game.removeAttribute(name);
  }
  byId('markup').textContent = markupFor(attributes);
  remembered(attributes);
  const standard = !['size', 'rows', 'columns', 'board'].some((name) => name in attributes);
  for (const button of byId('levels').querySelectorAll('button')) {
    button.ariaPressed = String(standard && button.value === (attributes.level ?? ''));
  }
}

/** Fills the form, and through it the game. */
export function choose(game: SpamSweeper, attributes: Attributes): void {
  const controls = (attributes.controls ?? DEFAULT_CONTROLS).split(' ');
  for (const field of fields) {
    const { name } = field;
    if (name === 'controls') field.checked = controls.includes(field.value);
    else if (name === 'no-guess') field.checked = name in attributes;
    else if (name in attributes || !PERSONAL.includes(name)) field.value = attributes[name] ?? '';
  }
  apply(game);
}

export function connectSettings(game: SpamSweeper): void {
  form.addEventListener('change', () => apply(game));
  form.addEventListener('submit', (event) => event.preventDefault());
  game.addEventListener('sweeper-change', ({ detail: { cause, state } }) => {
    byId('stage').classList.toggle('wide', state.columns > 16);
    if (cause !== 'mode') return;
    fields.find(({ name }) => name === 'mode')!.value = state.mode === 'flag' ? 'flag' : '';
    byId('markup').textContent = markupFor(read());
  });
  byId('copy').addEventListener('click', () => noting('copied', () => copy(markupFor(read()))));
  choose(game, remembered());
}
