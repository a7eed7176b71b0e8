import { badValue } from '../../engine/error.js';
import { isRecord } from '../../engine/values.js';
import { scriptOf, sharedSubtags } from './tags.js';
import type { PhraseTable } from './translator.js';

interface Registry {
  packs: PhraseTable[];
  listeners: Set<() => void>;
}

/** On the global, since a language's file may run before this one, and imports nothing. */
function sharedRegistry(): Registry {
  const global = globalThis as Partial<Record<symbol, Registry>>;
  const key = Symbol.for('spam-sweeper.locales');
  const found = global[key] ?? { packs: [], listeners: new Set() };
  global[key] = found;
  return found;
}

export const registry = sharedRegistry();

const badStrings = (name: string, value: unknown, reason: string): Error =>
  badValue('invalid-setting', { subject: 'strings', name }, value, `it must be ${reason}`);

export function checkStrings(strings: unknown): PhraseTable {
  if (!isRecord(strings)) throw badStrings('strings', strings, 'an object of phrases, or its JSON');
  const { locale, noun } = strings as PhraseTable;
  if (noun && [noun.one, noun.other].some((form) => typeof form !== 'string')) {
    throw badStrings('strings.noun', noun, 'an object with text in one and other');
  }
  try {
    Intl.getCanonicalLocales(locale);
  } catch {
    throw badStrings('strings.locale', locale, 'a tag such as de-AT');
  }
  return strings;
}

export function addLocale(strings: unknown): void {
  const pack = checkStrings(strings);
  // With no tag at all, the empty one is refused.
  registry.packs.push(checkStrings({ ...pack, locale: pack.locale?.toString() ?? '' }));
  for (const listener of registry.listeners) listener();
}

/**
 * Of the packs in the language of `tag`, the one in its script that shares the most leading subtags.
 * Among equals, the broadest and then the latest.
 */
export function packFor(tag: string): PhraseTable | undefined {
  const candidates = registry.packs
    .map((pack) => {
      const { locale = '' } = pack;
      return { pack, locale, shared: sharedSubtags(locale, tag) };
    })
    .filter(({ shared }) => shared > 0);
  const inScript = candidates.filter(({ locale }) => scriptOf(locale) === scriptOf(tag));
  return (inScript.length > 0 ? inScript : candidates)
    .sort((a, b) => a.shared - b.shared || b.locale.length - a.locale.length)
    .at(-1)?.pack;
}
