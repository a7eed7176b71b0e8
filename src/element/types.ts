// The public types that depend on every feature's phrases.
import type { COACH_ENGLISH } from './features/coach/english.js';
import type { KEYS_ENGLISH } from './features/keys/english.js';
import type { PRACTICE_ENGLISH } from './features/practice/english.js';
import type { REVIEW_ENGLISH } from './features/review/english.js';
import type { ODDS_ENGLISH } from './features/odds/english.js';
import type { GivenSettings } from './store/config.js';
import type { ENGLISH } from './text/english.js';

/** Text with `{placeholders}`; forms by plural category; or a list to pick one from. */
type Wording = string | readonly string[] | Partial<Record<Intl.LDMLPluralRule, string>>;

/** One wording for both rule sets, or one for each. */
export type Phrase = Wording | { spam?: Wording; classic?: Wording };

type PhraseName = keyof (typeof ENGLISH &
  typeof COACH_ENGLISH &
  typeof ODDS_ENGLISH &
  typeof PRACTICE_ENGLISH &
  typeof REVIEW_ENGLISH &
  typeof KEYS_ENGLISH);

/** Any of the words shown or spoken. Those left out stay English. */
export type Strings = Partial<Record<PhraseName, Phrase>> & {
  /** A language tag. It sets the plural rules, the digits and the voice. */
  locale?: string;
};

/** The element's properties. */
export interface SweeperSettings extends GivenSettings {
  strings?: Strings | null;
}
