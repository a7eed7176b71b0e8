import type { COACH_ENGLISH } from '../coach/english.js';
import type { ENGLISH } from './english.js';

/** Text with `{placeholders}`; forms by plural category; or a list to pick one from. */
type Wording = string | readonly string[] | Partial<Record<Intl.LDMLPluralRule, string>>;

/** One wording for both rule sets, or one for each. */
export type Phrase = Wording | { spam?: Wording; classic?: Wording };

export type PhraseName = keyof typeof ENGLISH | keyof typeof COACH_ENGLISH;

/** Any of the words shown or spoken. Those left out stay English. */
export type Strings = Partial<Record<PhraseName, Phrase>> & {
  /** A language tag. It sets the plural rules, the digits and the voice. */
  locale?: string;
};
