// The settings in force: the page's, with the player's choices over them.
import { Random } from '../../engine/random.js';
import { resolveSettings, today, type Settings } from '../../engine/settings.js';
import type { BoardOptions } from '../../engine/types.js';
import { isAbsent } from '../../engine/values.js';
import { gradeOn, isDaily, type PageOptions } from './daily-settings.js';

/** What the player chose in the menu. */
export interface Choices {
  /** Lies over the page's options. */
  readonly board: BoardOptions | null;
  /** The smallest cell, in pixels. */
  readonly cellSize: number;
  readonly hidesClock: boolean;
  /** Null leaves it to the page. */
  readonly longPressMs: number | null;
  /** Pressing a number flags its hidden neighbours, where all of them must be mines. */
  readonly numbersFlag: boolean;
}

export const NO_CHOICES: Choices = {
  board: null,
  cellSize: 0,
  hidesClock: false,
  longPressMs: null,
  numbersFlag: false,
};

export interface Setup {
  readonly settings: Settings;
  /** The player's part in them. */
  readonly choice: BoardOptions | null;
  /** Names the settings in storage. */
  readonly signature: string;
  /** Set for a daily puzzle, which that tells from a seed that is spelt as a date. */
  readonly day: string | null;
}

/** Its spelling is part of the stored format. */
export function signatureOf(settings: Settings): string {
  const { rules, rows, columns, mines, firstClick, noGuess, difficulty, seed, board } = settings;
  const words = [rules, `${rows}x${columns}/${mines}`, firstClick];
  if (noGuess) words.push(difficulty ?? 'no-guess');
  if (seed !== null) words.push('seed', seed);
  if (board) {
    const digest = new Random(board.join('/'));
    words.push('board', `${digest.below(2 ** 30)}-${digest.below(2 ** 30)}`);
  }
  return words.join(' ');
}

/** A daily puzzle is that of `date`, or else today's. */
export function setupOf(
  pageOptions: PageOptions,
  choice: BoardOptions | null,
  date: string | null = null,
): Setup {
  const options = { ...pageOptions, ...choice };
  // The page may have set its rules since the player chose.
  if (!isAbsent(pageOptions.rules)) options.rules = pageOptions.rules;
  const day = isDaily(options) ? (date ?? today(options.timeZone)) : null;
  const difficulty = gradeOn(day, options);
  const settings = resolveSettings({ ...options, seed: day ?? options.seed, difficulty });
  return { settings, choice, signature: signatureOf(settings), day };
}

/** Every game that is dealt from these settings is on the same board. */
export const repeats = ({ seed, board }: Settings): boolean => seed !== null || board !== null;

/** What attempts are counted under. Its spelling is part of the stored format. */
export const puzzleName = ({ signature, day }: Pick<Setup, 'signature' | 'day'>): string =>
  day === null ? signature : `daily ${signature}`;

/** What results are added up under. All days of a daily puzzle, of any grade, share one name. */
export function tallyName({ settings, signature, day }: Setup): string {
  return day === null
    ? signature
    : `daily ${signatureOf({ ...settings, seed: null, noGuess: false })}`;
}
