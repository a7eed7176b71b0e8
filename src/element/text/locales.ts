import { refusal } from '../../engine/error.js';
import { isRecord } from '../../engine/values.js';
import type { PhraseTable } from './translator.js';

interface Registry {
  packs: PhraseTable[];
  listeners: Set<() => void>;
}

/** On the global, since a language's file may run before this one, and imports nothing. */
export const registry = ((globalThis as Record<symbol, Registry>)[
  Symbol.for('spam-sweeper.locales')
] ??= { packs: [], listeners: new Set() });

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
  // With no tag at all, the empty one is refused.
  registry.packs.push(
    checkStrings(
      isRecord(strings) ? { ...strings, locale: String(strings.locale ?? '') } : strings,
    ),
  );
  for (const listener of registry.listeners) listener();
}

/** The pack that shares the most leading subtags with `tag`. Among equals, the broadest and latest. */
export function packFor(tag: string): PhraseTable | undefined {
  for (let prefix = tag.toLowerCase(); prefix; prefix = prefix.replace(/-?[^-]*$/, '')) {
    const matches = registry.packs.filter(({ locale }) =>
      `${locale}-`.toLowerCase().startsWith(`${prefix}-`),
    );
    if (matches.length > 0)
      return matches.findLast(({ locale }) => locale!.length === prefix.length) ?? matches.at(-1);
  }
  return undefined;
}
