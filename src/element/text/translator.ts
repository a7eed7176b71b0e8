import type { Rules } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';
import { withName, withNoun, withoutSpam, type Noun } from './rewording.js';
import { localeOf, sharedSubtags } from './tags.js';

/** Phrases by name, with the language tag under `locale` and its direction under `dir`. */
export type PhraseTable = Readonly<Record<string, unknown>> & {
  locale?: string;
  dir?: string;
  noun?: Noun;
};

/** Where a translator's words come from. */
export interface Sources {
  strings: PhraseTable | null;
  pack?: PhraseTable;
  /** The nearest `lang`. */
  pageTag: string;
}

/** Words that are chosen at drawing time, so that they follow a change of language. */
export interface Text {
  (translator: Translator): string;
  /** The phrase that they come from, which tells whether they are in English. */
  phrase?: string;
}

/** Fills a phrase's placeholders. `count` chooses the plural form, or the entry of a list. */
export type Values = Record<string, string | number | Text>;

/** Gives the function that turns a name from this English table into `Text`. */
export const phrasesOf =
  <Name extends string>(english: Record<Name, unknown>) =>
  (name: Name, values?: Values): Text => {
    const text: Text = (translator) => translator.say(name, english[name], values);
    text.phrase = name;
    return text;
  };

/** The same text with its words changed. */
export function changed(
  text: Text,
  change: (words: string, translator: Translator) => string,
): Text {
  const result: Text = (translator) => change(text(translator), translator);
  result.phrase = text.phrase;
  return result;
}

export const decimal =
  (value: number, digits: number): Text =>
  ({ formatTag }) =>
    value.toLocaleString(formatTag, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      // As on the board. Browsers differ in what they choose for Arabic.
      numberingSystem: 'latn',
    });

/** The page's phrases over a registered language's, over the English ones, for one rule set. */
export class Translator {
  readonly sources: Sources;
  readonly rules: Rules;
  readonly locale: string | undefined;
  readonly dir: string | undefined;
  #plurals?: Intl.PluralRules;
  #formatTag?: string;

  constructor(sources: Sources, rules: Rules) {
    const { strings, pack } = sources;
    this.sources = sources;
    this.rules = rules;
    // A script may give an `Intl.Locale`.
    this.locale = strings?.locale?.toString() ?? pack?.locale;
    this.dir = strings?.dir ?? pack?.dir;
  }

  /** For dates and decimals: the page's whole tag, if that is the language being spoken. */
  get formatTag(): string {
    // Worked out once, since a calendar asks for each of its days.
    this.#formatTag ??= this.#chooseFormatTag();
    return this.#formatTag;
  }

  #chooseFormatTag(): string {
    const { strings, pageTag } = this.sources;
    const spoken = this.language ?? pageTag;
    // A region that `strings` names outweighs the page's.
    const needed = strings?.locale ? spoken.split('-').length : 1;
    const tag = sharedSubtags(spoken, pageTag) >= needed ? pageTag : spoken;
    return localeOf(tag)?.toString() ?? this.locale ?? 'en';
  }

  /** For the `lang` attribute. Undefined leaves the page's own. */
  get language(): string | undefined {
    return this.locale ?? (this.sources.strings ? undefined : 'en');
  }

  /** For the `lang` attribute around these texts: `en` where one falls back to English. */
  langOf(...texts: Text[]): 'en' | undefined {
    if (/^en\b/.test(this.language ?? '')) return undefined;
    const fallsBack = ({ phrase }: Text): boolean =>
      phrase !== undefined && this.#translation(phrase, 0) === undefined;
    return texts.some(fallsBack) ? 'en' : undefined;
  }

  say(name: string, english: unknown, values: Values = {}): string {
    const count = 'count' in values ? Number(values.count) : 0;
    const [text, reword] = this.#wording(name, english, count);
    // Every second piece is a placeholder's name. What fills one is never reworded.
    const pieces = text.split(/\{(\w+)\}/).map((piece, n) => {
      if (n % 2 === 0) return reword(piece);
      const value = Object.hasOwn(values, piece) ? values[piece] : `{${piece}}`;
      return typeof value === 'function' ? value(this) : value;
    });
    return pieces.join('');
  }

  /** The phrase, and how the page's `name` and `noun` change it. Its own phrases stay as they are. */
  #wording(name: string, english: unknown, count: number): [string, (words: string) => string] {
    const { strings, pack } = this.sources;
    const own = this.#choose(strings?.[name], count, this.locale);
    if (own !== undefined) return [own, String];
    const translated = this.#choose(pack?.[name], count, this.locale);
    const gameName = this.#choose(strings?.name, 0);
    if (translated !== undefined) {
      return [translated, (words) => withName(words, gameName, this.#choose(pack?.gameName, 0))];
    }
    const noun = strings?.noun;
    const text = this.#choose(noun ? withoutSpam(name, english, noun) : english, count) ?? '';
    return [text, (words) => withName(noun ? withNoun(words, noun) : words, gameName)];
  }

  #translation(name: string, count: number): string | undefined {
    const { strings, pack } = this.sources;
    return (
      this.#choose(strings?.[name], count, this.locale) ??
      this.#choose(pack?.[name], count, this.locale)
    );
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
    this.#plurals ??= new Intl.PluralRules(locale);
    return this.#plurals.select(count);
  }
}
