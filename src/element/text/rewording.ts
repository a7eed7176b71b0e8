// A page's own name for the game, and its own noun for what lies hidden.

export interface Noun {
  one: string;
  other: string;
  /** With its article. The default is "a" and `one`. */
  a?: string;
}

/** No English phrase uses one of these words in another sense. */
const NOUNS = /\b(a )?(?:can|mine)(s)?(?: of Spam)?\b/gi;
const ENGLISH_NAMES = /(?:Spam|Mine)sweeper/;

const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** The English of a phrase, without what makes sense only for Spam. */
export function withoutSpam(name: string, english: unknown, { one }: Noun): unknown {
  if (name === 'defusedLetter') return /^./u.exec(capitalised(one))?.[0];
  const isAboutSpam = name === 'compliments' || name === 'lostToMine';
  return isAboutSpam ? (english as { classic: unknown }).classic : english;
}

export function withNoun(english: string, { one, other, a }: Noun): string {
  return english.replace(NOUNS, (found, article?: string, plural?: string) => {
    const singular = article ? a || `a ${one}` : one;
    const words = plural ? other : singular;
    return /^[A-Z]/.test(found) ? capitalised(words) : words;
  });
}

export const withName = (text: string, name?: string, ownName?: string): string =>
  name ? text.replace(ownName ?? ENGLISH_NAMES, () => name) : text;
