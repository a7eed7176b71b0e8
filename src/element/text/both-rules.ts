/** For an English phrase whose classic form differs only in saying "mine" for "can". */
export const inBothRules = <Phrase extends string | Record<string, string>>(
  spam: Phrase,
): Record<'spam' | 'classic', Phrase> => ({
  spam,
  classic: JSON.parse(JSON.stringify(spam).replace(/\bcan(?=s?\b)/g, 'mine')) as Phrase,
});
