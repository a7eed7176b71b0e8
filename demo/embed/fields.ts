// The form's fields. Most are named after the attribute that they set.
import { LANGUAGES } from '../shared/language.js';

/** By field name. One that is empty or missing has its default, and a ticked box is `on`. */
export type Values = Partial<Record<string, string>>;

export type Field = { name: string; label?: string; wide?: true } & (
  | { type: 'text' | 'number' | 'lines'; placeholder?: string }
  | { type: 'list'; options: [value: string, label: string][] }
  | { type: 'colour'; usual: string }
  | { type: 'box' | 'controls' }
);

export interface Group {
  legend: string;
  /** Its fields are not named after attributes. */
  isNoAttribute?: true;
  fields: Field[];
}

export const DEFAULT_CONTROLS = 'counter clock mode hint new';
export const CONTROLS = `${DEFAULT_CONTROLS} pause undo retry odds review share menu`.split(' ');

/** The first word names the default. */
const list = (name: string, words: string): Field & { type: 'list' } => ({
  name,
  type: 'list',
  options: words.split(' ').map((word, n) => [n === 0 ? '' : word, word]),
});

const BY_WEEKDAY = 'easy easy medium medium medium hard medium';
const difficulty = list('difficulty', 'none easy medium hard');

export const GROUPS: Group[] = [
  {
    legend: 'Board',
    fields: [
      list('level', 'none beginner intermediate expert'),
      { name: 'size', type: 'number' },
      { name: 'rows', type: 'number' },
      { name: 'columns', type: 'number' },
      { name: 'mines', type: 'number' },
      list('rules', 'spam classic'),
      list('first-click', 'opening safe marked any'),
      { ...difficulty, options: [...difficulty.options, [BY_WEEKDAY, 'by weekday']] },
      { name: 'seed', type: 'text' },
      { name: 'no-guess', type: 'box' },
      { name: 'forgiving', type: 'box' },
      { name: 'board', type: 'lines', placeholder: '*../.../..*', wide: true },
    ],
  },
  {
    legend: 'Your words',
    isNoAttribute: true,
    fields: [
      { name: 'game-name', label: 'Name', type: 'text', placeholder: 'Egg Hunt' },
      { name: 'noun', label: 'Noun', type: 'text', placeholder: 'egg' },
      { name: 'plural', label: 'Plural', type: 'text' },
      { name: 'article', label: 'With its article', type: 'text' },
    ],
  },
  {
    legend: 'Look',
    isNoAttribute: true,
    fields: [
      { name: 'icon', label: 'Icon', type: 'text', placeholder: '🥚', wide: true },
      { name: 'hidden-colour', label: 'Hidden cells', type: 'colour', usual: '#456ec4' },
      { name: 'accent-colour', label: 'Accent', type: 'colour', usual: '#ffc933' },
      { ...list('theme', 'default meadow nineties'), label: 'Theme' },
      {
        name: 'scheme',
        label: 'Scheme',
        type: 'list',
        options: [
          ['', 'light'],
          ['dark', 'dark'],
          ['light dark', 'as the system'],
        ],
      },
      {
        name: 'lang',
        label: 'Language',
        type: 'list',
        options: Object.entries(LANGUAGES).map(([tag, { name }]) => [
          tag === 'en' ? '' : tag,
          name,
        ]),
      },
      {
        name: 'host',
        label: 'Load the game from',
        type: 'list',
        wide: true,
        options: [
          ['', 'this site'],
          ['copy', 'a copy of dist on your site'],
          ['disk', 'this site, for a page opened from disk'],
        ],
      },
    ],
  },
  {
    legend: 'With seed="daily"',
    fields: [
      { name: 'time-zone', type: 'text', placeholder: 'UTC' },
      { name: 'date', type: 'text', placeholder: 'YYYY-MM-DD' },
    ],
  },
  {
    legend: 'Play',
    fields: [
      { name: 'controls', type: 'controls', wide: true },
      list('mode', 'reveal flag'),
      { name: 'long-press', type: 'number', placeholder: '400' },
      { name: 'storage-key', type: 'text' },
      { name: 'share-url', type: 'text', placeholder: 'https://…' },
      { name: 'practice', type: 'box' },
      { name: 'readonly', type: 'box' },
      { name: 'fit', type: 'box' },
    ],
  },
];

/** For the fields whose names do not say enough. */
export const HELP: Values = {
  size: 'Rows and columns at once',
  'first-click': 'How safe the first click is',
  difficulty: 'The logic needed, with no guess',
  seed: 'Any text repeats a board',
  'no-guess': 'Logic alone clears it',
  forgiving: 'A guess that is needed never loses',
  board: 'A fixed layout, in place of all the above but the rules',
  'time-zone': 'Whose midnight starts a day',
  date: 'A past day in place of today',
  mode: 'What a click does at first',
  'long-press': 'In milliseconds',
  'storage-key': 'Keeps games and records',
  'share-url': 'Ends the shared text',
  practice: 'Refuses mistakes',
  readonly: 'A diagram',
  fit: 'Fills its box',
  'game-name': 'In the menu and shared text',
  noun: 'What lies hidden, in English',
  icon: 'An emoji, or the https address of an image',
};

const FIELDS = GROUPS.flatMap(({ fields }) => fields);

export const ATTRIBUTE_FIELDS = GROUPS.flatMap(({ fields, isNoAttribute }) =>
  isNoAttribute ? [] : fields,
);

/** These attributes leave the game on the board as it is. */
const AROUND_THE_GAME = 'controls long-press storage-key share-url fit'.split(' ');

export const startsAnotherGame = (name: string): boolean =>
  ATTRIBUTE_FIELDS.some((field) => field.name === name) && !AROUND_THE_GAME.includes(name);

/** What would override a level. */
export const NO_SIZE: Values = { size: '', rows: '', columns: '', mines: '', board: '' };

export const PRESETS: Record<string, Values> = {
  Beginner: { ...NO_SIZE, level: 'beginner' },
  Intermediate: { ...NO_SIZE, level: 'intermediate' },
  Expert: { ...NO_SIZE, level: 'expert' },
  'A million cells': { ...NO_SIZE, level: '', size: '1000', difficulty: '', 'no-guess': '' },
  'Daily puzzle': {
    ...NO_SIZE,
    level: '',
    seed: 'daily',
    'time-zone': 'local',
    date: '',
    'first-click': 'marked',
    difficulty: 'medium',
    controls: 'counter clock mode review share menu',
    'storage-key': 'daily',
    mode: '',
    practice: '',
    readonly: '',
  },
};

export function controlsOf({ controls }: Values): string[] {
  const words = (controls?.trim() ? controls : DEFAULT_CONTROLS).toLowerCase().split(/[\s,]+/);
  return CONTROLS.filter((name) => words.includes(name));
}

export function controlsText(names: string[]): string {
  const text = CONTROLS.filter((name) => names.includes(name)).join(' ');
  if (text === DEFAULT_CONTROLS) return '';
  return text || 'none';
}

function fits(field: Field, value: string): boolean {
  if (field.type === 'colour') return /^#[\da-f]{6}$/i.test(value);
  return field.type !== 'list' || field.options.some(([option]) => option === value);
}

/** Whatever was stored, as values that the form can show. */
export function valuesFrom(stored: unknown): Values {
  const given = Object(stored) as Record<string, unknown>;
  const values: Values = {};
  for (const field of FIELDS) {
    const value = given[field.name];
    if (typeof value === 'string' && fits(field, value)) values[field.name] = value;
  }
  return { ...values, controls: controlsText(controlsOf(values)) };
}
