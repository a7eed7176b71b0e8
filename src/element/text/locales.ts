import { refusal } from '../../engine/error.js';
import { isRecord } from '../../engine/values.js';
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

export function checkStrings(strings: unknown): PhraseTable {
  if (!isRecord(strings)) {
    throw refusal(
      'invalid-setting',
      'strings',
      strings,
      'it must be an object of phrases, or its JSON',
    );
  }
  const { locale } = strings as PhraseTable;
  try {
    Intl.getCanonicalLocales(locale);
  } catch {
    throw refusal('invalid-setting', 'strings.locale', locale, 'it must be a tag such as de-AT');
  }
  return strings;
}

export function addLocale(strings: unknown): void {
  const pack = checkStrings(strings);
  // With no tag at all, the empty one is refused.
  registry.packs.push(checkStrings({ ...pack, locale: pack.locale?.toString() ?? '' }));
  for (const listener of registry.listeners) listener();
}

/** The pack that shares the most leading subtags with `tag`. Among equals, the broadest and latest. */
export function packFor(tag: string): PhraseTable | undefined {
  for (let prefix = tag.toLowerCase(); prefix; prefix = prefix.replace(/-?[^-]*$/, '')) {
    const matches = registry.packs.filter(({ locale = '' }) =>
      `${locale}-`.toLowerCase().startsWith(`${prefix}-`),
    );
    const exact = matches.findLast(({ locale }) => locale?.length === prefix.length);
    if (matches.length > 0) return exact ?? matches.at(-1);
  }
  return undefined;
}
