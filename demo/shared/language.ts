// The games speak the visitor's language. The pages around them are in English.
import { registerLocale, type SpamSweeper, type Strings } from 'spam-sweeper';
import { byId, create } from './dom.js';
import { stored } from './storage.js';

interface Language {
  name: string;
  load?: () => Promise<{ default: Strings & { locale: string } }>;
}

export const LANGUAGES: Record<string, Language> = {
  en: { name: 'English' },
  ar: { name: 'العربية', load: () => import('spam-sweeper/locales/ar.json') },
  de: { name: 'Deutsch', load: () => import('spam-sweeper/locales/de.json') },
  es: { name: 'Español', load: () => import('spam-sweeper/locales/es.json') },
  fr: { name: 'Français', load: () => import('spam-sweeper/locales/fr.json') },
  hi: { name: 'हिन्दी', load: () => import('spam-sweeper/locales/hi.json') },
  it: { name: 'Italiano', load: () => import('spam-sweeper/locales/it.json') },
  ja: { name: '日本語', load: () => import('spam-sweeper/locales/ja.json') },
  ko: { name: '한국어', load: () => import('spam-sweeper/locales/ko.json') },
  pl: { name: 'Polski', load: () => import('spam-sweeper/locales/pl.json') },
  pt: { name: 'Português', load: () => import('spam-sweeper/locales/pt.json') },
  ru: { name: 'Русский', load: () => import('spam-sweeper/locales/ru.json') },
  zh: { name: '简体中文', load: () => import('spam-sweeper/locales/zh.json') },
  'zh-Hant': { name: '繁體中文', load: () => import('spam-sweeper/locales/zh-Hant.json') },
};

const storedChoice = stored('language');
const registered = new Set<string>();

const isLanguage = (tag: unknown): tag is string =>
  typeof tag === 'string' && Object.hasOwn(LANGUAGES, tag);

// Not through `Intl`, which throws on a tag such as `en-US@posix`, as some Linux browsers give.
const isTraditional = /^zh-(Hant|TW|HK|MO)/i.test(navigator.language);
const browserLanguage = isTraditional ? 'zh-Hant' : navigator.language.split('-')[0];

let chosen = [storedChoice.read(), browserLanguage].find(isLanguage) ?? 'en';

export async function loadLanguage(tag: string): Promise<void> {
  // If its file cannot be fetched, the game goes on in English.
  const pack = await LANGUAGES[tag].load?.().catch(() => undefined);
  if (!pack || registered.has(tag)) return;
  registered.add(tag);
  registerLocale(pack.default);
}

function speakChosen(game: SpamSweeper): void {
  // The browser's whole tag also says how dates are written, and when a week starts.
  game.lang = chosen === browserLanguage ? navigator.language : chosen;
}

/** A game that follows the visitor's choice of language. */
export function createGame(settings: Partial<SpamSweeper>): SpamSweeper {
  const game = create('spam-sweeper', { ...settings, className: 'translated' });
  speakChosen(game);
  return game;
}

export function connectLanguageList(): void {
  const list = byId('language') as HTMLSelectElement;
  const group = list.appendChild(create('optgroup', { label: 'Language of the game' }));
  for (const [tag, { name }] of Object.entries(LANGUAGES)) {
    group.append(create('option', { value: tag, lang: tag, text: name, selected: tag === chosen }));
  }
  list.addEventListener('change', () => {
    chosen = list.value;
    storedChoice.write(chosen);
    document.querySelectorAll<SpamSweeper>('.translated').forEach(speakChosen);
    void loadLanguage(chosen);
  });
  void loadLanguage(chosen);
}
