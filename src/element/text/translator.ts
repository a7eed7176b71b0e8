import type { Rules } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';

/** Phrases by name, with the language tag under `locale`. */
export type PhraseTable = Readonly<Record<string, unknown>> & { locale?: string };

/** Words that are chosen at drawing time, so that they follow a change of language. */
export type Text = (translator: Translator) => string;

/** Fills a phrase's placeholders. `count` chooses the plural form, or the entry of a list. */
export type Values = Record<string, string | number | Text>;

/** Gives the function that turns a name from this English table into `Text`. */
export const phrasesOf =
  <Name extends string>(english: Record<Name, unknown>) =>
  (name: Name, values?: Values): Text =>
  (translator) =>
    translator.say(name, english[name], values);

export const decimal =
  (value: number, digits: number): Text =>
  ({ locale }) => {
    const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return locale ? value.toLocaleString(locale, options) : value.toFixed(digits);
  };

// A page that worded every phrase of 1.0.0 has none of the later ones. These two keep its messages
// in its own words.

/** A later sentence. It is left out where it would be the only English beside `released`. */
export const added =
  (text: Text, ...released: Text[]): Text =>
  (translator) => {
    const { words, foreign } = translator.trace(text);
    return foreign && !released.some((each) => translator.trace(each).foreign) ? '' : words;
  };

/** A later wording, unless the page has its own only for the `released` one. */
export const reworded =
  (text: Text, released: Text): Text =>
  (translator) =>
    (!translator.trace(released).stock && translator.trace(text).stock ? released : text)(
      translator,
    );

/** Words, and where they came from. */
export interface Traced {
  words: string;
  /** Some are ours, and not from the page's `strings`. */
  stock: boolean;
  /** Some are English, in a game that may be in another language. */
  foreign: boolean;
}

/** The page's phrases over a registered language's, over the English ones, for one rule set. */
export class Translator {
  readonly strings: PhraseTable | null;
  readonly pack: PhraseTable | undefined;
  readonly rules: Rules;
  readonly locale: string | undefined;
  #plurals?: Intl.PluralRules;
  #traced: Traced = { words: '', stock: false, foreign: false };

  constructor(strings: PhraseTable | null, rules: Rules, pack?: PhraseTable) {
    this.pack = pack;
    this.strings = strings;
    this.rules = rules;
    this.locale = strings?.locale ?? pack?.locale;
  }

  /** For the `lang` attribute. Undefined leaves the page's own. */
  get language(): string | undefined {
    return this.locale ?? (this.strings ? undefined : 'en');
  }

  trace(text: Text): Traced {
    const outer = this.#traced;
    const traced = (this.#traced = { words: '', stock: false, foreign: false });
    traced.words = text(this);
    this.#traced = outer;
    return traced;
  }

  say(name: string, english: unknown, values: Values = {}): string {
    const count = Number(values.count ?? 0);
    let text = this.#choose(this.strings?.[name], count, this.locale);
    if (text === undefined) {
      this.#traced.stock = true;
      text = this.#choose(this.pack?.[name], count, this.locale);
    }
    if (text === undefined) {
      this.#traced.foreign ||= !/^en\b/.test(this.language ?? '');
      text = this.#choose(english, count)!;
    }
    if (!text.includes('{')) return text;
    return text.replace(/\{(\w+)\}/g, (placeholder, key: string) => {
      const value = Object.hasOwn(values, key) ? values[key] : placeholder;
      return typeof value === 'function' ? value(this) : String(value);
    });
  }

  #choose(phrase: unknown, count: number, locale?: string): string | undefined {
    if (typeof phrase === 'string') return phrase;
    if (Array.isArray(phrase)) return this.#choose(phrase[count % phrase.length], count, locale);
    if (!isRecord(phrase)) return undefined;
    const chosen = phrase[this.rules] ?? phrase[this.#plural(count, locale)] ?? phrase.other;
    return this.#choose(chosen, count, locale);
  }

  #plural(count: number, locale?: string): Intl.LDMLPluralRule {
    // Starting Intl costs more than drawing the board, and English does not need it.
    if (!locale) return Math.abs(count) === 1 ? 'one' : 'other';
    return (this.#plurals ??= new Intl.PluralRules(locale)).select(count);
  }
}
