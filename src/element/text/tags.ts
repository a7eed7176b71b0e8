// Language tags, as pages really write them.

/** Servers often write `pt_BR`. Undefined for what is no tag even then. */
export function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** As `Hant` for `zh-TW`. */
export const scriptOf = (tag: string): string | undefined => localeOf(tag)?.maximize().script;

const plain = (tag: string): string => tag.replaceAll('_', '-').toLowerCase();

/** How many leading subtags the two have in common. */
export function sharedSubtags(a: string, b: string): number {
  const [first, second] = [a, b].map((tag) => plain(tag).split('-'));
  const differsAt = first.findIndex((subtag, n) => subtag !== second[n]);
  return differsAt < 0 ? first.length : differsAt;
}
