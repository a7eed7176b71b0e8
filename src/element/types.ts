// The public types that depend on every feature's phrases.
import type { EVERY_PHRASE } from './english.js';
import type { GivenSettings } from './store/page-settings.js';
import type { Noun } from './text/rewording.js';

/** Text with `{placeholders}`; forms by plural category; or a list to pick one from. */
type Wording = string | readonly string[] | Partial<Record<Intl.LDMLPluralRule, string>>;

/** One wording for both rule sets, or one for each. */
export type Phrase = Wording | { spam?: Wording; classic?: Wording };

type PhraseName = keyof typeof EVERY_PHRASE;

/** Any of the words shown or spoken. Those left out come from the language, then from English. */
export type Strings = Partial<Record<PhraseName, Phrase>> & {
  /** What the game is called, in every language. */
  name?: string;
  /** What lies hidden, in every English phrase. */
  noun?: Noun;
  /** A language tag. It sets the plural rules, the decimal mark and the voice. */
  locale?: string;
  /** The language's direction, `ltr` or `rtl`. It applies unless the page sets `dir`. */
  dir?: string;
};

/** The element's properties. */
export interface SweeperSettings extends GivenSettings {
  strings?: Strings | null;
}
