import { SweeperError } from '../../engine/error.js';
import { isAbsent, isOn, keywordSetting, numberSetting } from '../../engine/values.js';
import { checkStrings } from '../text/locales.js';
import type { PhraseTable } from '../text/translator.js';
import { resolveDate, type PageOptions } from './daily-settings.js';
import { setupOf, type Setup } from './setup.js';
import { shareLink } from './share-url.js';
import type { Mode } from './types.js';

/** The element's properties, as the page set them. */
export interface GivenSettings extends PageOptions {
  mode?: Mode | null;
  controls?: string | null;
  longPress?: number | string | null;
  storageKey?: string | null;
  shareUrl?: string | null;
  strings?: unknown;
  fit?: boolean | string | null;
  practice?: boolean | string | null;
  readOnly?: boolean | string | null;
}

/** The same properties, checked together. Nothing that the player chose is in here. */
export interface PageSettings {
  /** As they were set, so that `daily` is resolved afresh for each new game. */
  readonly boardOptions: PageOptions;
  /** The page's own board. It keeps its identity until its value changes. */
  readonly board: Setup;
  /** The day of a daily puzzle that does not follow the calendar. */
  readonly date: string | null;
  readonly mode: Mode;
  readonly controls: readonly string[];
  readonly fit: boolean;
  readonly practice: boolean;
  readonly readOnly: boolean;
  readonly longPressMs: number;
  readonly storageKey: string | null;
  readonly shareUrl: string | null;
}

export const hasMenu = ({ controls }: PageSettings): boolean => controls.includes('menu');

export const hasSummary = (page: PageSettings): boolean =>
  hasMenu(page) || page.controls.includes('share');

const BOARD_SETTINGS = [
  'size',
  'rows',
  'columns',
  'level',
  'mines',
  'rules',
  'firstClick',
  'seed',
  'board',
  'noGuess',
  'difficulty',
  'timeZone',
  'date',
  'readOnly',
] as const;
const SETTINGS = [
  ...BOARD_SETTINGS,
  'mode',
  'controls',
  'longPress',
  'storageKey',
  'shareUrl',
  'strings',
  'practice',
  'fit',
] as const;
const DEFAULT_CONTROLS = 'counter clock mode hint new';
const GAUGES = 'counter clock';
/** Those that change no game. */
const READONLY_CONTROLS = ['counter', 'clock', 'hint', 'odds', 'review'];
export const DEFAULT_LONG_PRESS_MS = 400;

/** Scripts can set a property to a value of any type. */
const textOf = (value: unknown): string | null => (isAbsent(value) ? null : String(value));

function resolveBoard(
  given: GivenSettings,
  last: PageSettings | null,
): Pick<PageSettings, 'boardOptions' | 'board' | 'date'> {
  const lastGiven: GivenSettings | undefined = last?.boardOptions;
  if (last && BOARD_SETTINGS.every((name) => given[name] === lastGiven?.[name])) return last;
  const boardOptions = { ...given, diagram: isOn(given.readOnly) };
  const date = resolveDate(boardOptions);
  const board = setupOf(boardOptions, null, date);
  const isSame = last?.date === date && JSON.stringify(board) === JSON.stringify(last.board);
  return { boardOptions, board: isSame ? last.board : board, date };
}

function resolve(given: GivenSettings, last: PageSettings | null, baseURI?: string): PageSettings {
  const mode = keywordSetting('mode', given.mode, ['reveal', 'flag']) ?? 'reveal';
  const longPressMs = numberSetting('long-press', given.longPress, 0, 60_000);
  const { boardOptions, board, date } = resolveBoard(given, last);
  // Throws for an address that cannot be shared.
  shareLink(given.shareUrl, board.day, baseURI);
  const readOnly = isOn(given.readOnly);
  const controls = (textOf(given.controls) ?? (readOnly ? GAUGES : DEFAULT_CONTROLS))
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((name) => !readOnly || READONLY_CONTROLS.includes(name));
  return {
    boardOptions,
    board,
    date,
    mode,
    controls,
    fit: isOn(given.fit),
    practice: isOn(given.practice),
    readOnly,
    longPressMs: longPressMs ?? DEFAULT_LONG_PRESS_MS,
    storageKey: textOf(given.storageKey),
    shareUrl: textOf(given.shareUrl),
  };
}

/** Reads the element's properties, and remembers the last ones that were valid. */
export class SettingsReader {
  #seen: GivenSettings | null = null;
  #valid: PageSettings | null = null;
  #strings: PhraseTable | null = null;
  #error: SweeperError | null = null;

  get valid(): PageSettings | null {
    return this.#valid;
  }

  /** Apart from the rest, so that their errors are shown in this language. */
  get strings(): PhraseTable | null {
    return this.#strings;
  }

  /** It keeps its identity while its message stays the same. */
  get error(): SweeperError | null {
    return this.#error;
  }

  /** Returns whether any property differs from the last time. */
  read(source: GivenSettings & { readonly baseURI?: string }): boolean {
    const seen = this.#seen;
    if (seen && SETTINGS.every((name) => Object.is(seen[name], source[name]))) return false;
    const given: GivenSettings = Object.fromEntries(SETTINGS.map((name) => [name, source[name]]));
    this.#seen = given;
    try {
      this.#strings = isAbsent(given.strings) ? null : checkStrings(given.strings);
      this.#valid = resolve(given, this.#valid, source.baseURI);
      this.#error = null;
    } catch (error) {
      if (!(error instanceof SweeperError)) throw error;
      if (error.message !== this.#error?.message) this.#error = error;
    }
    return true;
  }
}
