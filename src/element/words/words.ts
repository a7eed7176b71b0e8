import type { Rules } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';
import { ENGLISH } from './english.js';
import type { PhraseName, Strings } from './types.js';

/** `count` chooses the plural form, or the entry of a list. */
export type Values = Record<string, string | number>;

/** The host's phrases over the English ones, for one rule set. */
export class Words {
  readonly strings: Strings | null;
  readonly rules: Rules;
  #plurals?: Intl.PluralRules;

  constructor(strings: Strings | null, rules: Rules) {
    this.strings = strings;
    this.rules = rules;
  }

  /** For the `lang` attribute. Undefined leaves the page's own. */
  get language(): string | undefined {
    return this.strings ? this.strings.locale : 'en';
  }

  say(name: keyof typeof ENGLISH, values?: Values): string {
    return this.sayFrom(ENGLISH, name, values);
  }

  /** For phrases whose English is loaded later. */
  sayFrom<Name extends PhraseName>(
    english: Record<Name, unknown>,
    name: Name,
    values: Values = {},
  ): string {
    const count = Number(values.count ?? 0);
    const text =
      this.#choose(this.strings?.[name], count, this.strings?.locale) ??
      this.#choose(english[name], count)!;
    if (!text.includes('{')) return text;
    return text.replace(/\{(\w+)\}/g, (placeholder, key: string) =>
      Object.hasOwn(values, key) ? String(values[key]) : placeholder,
    );
  }

  decimal(value: number, digits: number): string {
    const locale = this.strings?.locale;
    const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return locale ? value.toLocaleString(locale, options) : value.toFixed(digits);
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

/** Words that are chosen at drawing time, so that they follow a change of language. */
export type Worded<Result = string> = (words: Words) => Result;

const SYMBOL_NAMES: Record<string, keyof typeof ENGLISH> = {
  '?': 'hidden',
  '+': 'start',
  '0': 'empty',
  F: 'flagged',
  S: 'flagged',
  '*': 'mine',
  X: 'exploded',
  W: 'wrong',
};

/** What a character of view text is called. */
export const nameOfSymbol = (words: Words, symbol: string): string =>
  words.say(SYMBOL_NAMES[symbol] ?? 'number', { count: Number(symbol) || 0 });
