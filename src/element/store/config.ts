import { SweeperError } from '../../engine/error.js';
import { resolveSettings, type Settings } from '../../engine/settings.js';
import type { BoardOptions } from '../../engine/types.js';
import { isAbsent, isOn, isWord, keywordSetting, numberSetting } from '../../engine/values.js';
import { checkStrings } from '../text/locales.js';
import type { PhraseTable } from '../text/translator.js';
import type { Mode } from './types.js';

/** The element's properties, as the page set them. */
export interface GivenSettings extends BoardOptions {
  mode?: Mode | null;
  controls?: string | null;
  longPress?: number | string | null;
  storageKey?: string | null;
  strings?: unknown;
  fit?: boolean | string | null;
  practice?: boolean | string | null;
  readOnly?: boolean | string | null;
}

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
  'readOnly',
] as const;
const OTHER_SETTINGS = [
  'mode',
  'controls',
  'longPress',
  'storageKey',
  'strings',
  'practice',
  'fit',
] as const;
const SETTINGS = [...BOARD_SETTINGS, ...OTHER_SETTINGS];
const DEFAULT_CONTROLS = 'counter clock mode hint new';
const DEFAULT_LONG_PRESS_MS = 400;

/** The element's properties, resolved together. Values are the last valid ones. */
export class Config {
  error: SweeperError | null = null;
  mode: Mode = 'reveal';
  /** The mode that the page set, whatever the player has switched to since. */
  pageMode: Mode = 'reveal';
  controls: string[] = [];
  fit = false;
  practice = false;
  readOnly = false;
  longPressMs = DEFAULT_LONG_PRESS_MS;
  storageKey: string | null = null;
  strings: PhraseTable | null = null;
  /** As they were set, so that `daily` resolves afresh for each new game. */
  boardOptions: GivenSettings = {};
  /** The page's own board. Keeps its identity until its value changes. */
  board?: Settings;
  /** Options that the player chose in the menu, which lie over the page's. */
  choice: BoardOptions | null = null;
  /** The smallest cell that the player asked for, in pixels. */
  cellSize = 0;
  #seen?: GivenSettings;

  /** What a new game is made from. */
  get options(): BoardOptions {
    return { ...this.boardOptions, ...this.choice };
  }

  get isDaily(): boolean {
    return !this.board?.board && isWord(this.boardOptions.seed, 'daily');
  }

  /** Returns whether any property differs from the last time. */
  read(source: GivenSettings): boolean {
    const seen = this.#seen;
    if (seen && SETTINGS.every((name) => Object.is(seen[name], source[name]))) return false;
    this.#seen = Object.fromEntries(SETTINGS.map((name) => [name, source[name]]));
    try {
      this.#resolve(this.#seen);
      this.error = null;
    } catch (error) {
      if (!(error instanceof SweeperError)) throw error;
      if (error.message !== this.error?.message) this.error = error;
    }
    return true;
  }

  #resolve(given: GivenSettings): void {
    // First, so that the other settings' errors are shown in this language.
    this.strings = isAbsent(given.strings) ? null : checkStrings(given.strings);
    const mode = keywordSetting('mode', given.mode, ['reveal', 'flag']);
    const longPressMs = numberSetting('long-press', given.longPress, 0, 60_000);
    const readOnly = (given.diagram = isOn(given.readOnly));
    if (!this.board || BOARD_SETTINGS.some((name) => given[name] !== this.boardOptions[name])) {
      const board = resolveSettings(given);
      if (JSON.stringify(board) !== JSON.stringify(this.board)) {
        this.board = board;
        this.choice = null;
      }
      this.boardOptions = given;
    }
    this.mode = mode ?? 'reveal';
    this.longPressMs = longPressMs ?? DEFAULT_LONG_PRESS_MS;
    this.storageKey = isAbsent(given.storageKey) ? null : String(given.storageKey);
    const controls = isAbsent(given.controls) ? DEFAULT_CONTROLS : String(given.controls);
    this.controls = controls
      .toLowerCase()
      .split(/[\s,]+/)
      .filter((name) => !readOnly || name === 'counter' || name === 'clock');
    this.fit = isOn(given.fit);
    this.practice = isOn(given.practice);
    this.readOnly = readOnly;
  }
}
