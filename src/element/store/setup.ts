// The settings in force: the page's, with the player's choices over them.
import { Random } from '../../engine/random.js';
import { resolveSettings, type Settings } from '../../engine/settings.js';
import type { BoardOptions } from '../../engine/types.js';
import { isOn } from '../../engine/values.js';
import type { Grades } from './types.js';

/** The engine's options, as the element takes them. A schedule makes the engine's own of them. */
export interface PageOptions extends Omit<BoardOptions, 'difficulty'> {
  difficulty?: Grades | null;
  date?: string | null;
  forgiving?: boolean | string | null;
}

/** The engine's settings, and the one that only the element plays. */
export interface BoardSettings extends Settings {
  forgiving?: true;
}

/** What the player chose in the menu. */
export interface Choices {
  /** Lies over the page's options. */
  readonly board: PageOptions | null;
  /** The smallest cell, in pixels. */
  readonly cellSize: number;
  readonly hidesClock: boolean;
  /** Null leaves it to the page. */
  readonly longPressMs: number | null;
  /** Pressing a number flags its hidden neighbours, where all of them must be mines. */
  readonly numbersFlag: boolean;
  /** At a long press. */
  readonly vibrates: boolean;
}

export const NO_CHOICES: Choices = {
  board: null,
  cellSize: 0,
  hidesClock: false,
  longPressMs: null,
  numbersFlag: false,
  vibrates: true,
};

export interface Setup {
  readonly settings: BoardSettings;
  /** The player's part in them. */
  readonly choice: PageOptions | null;
  /** The settings as text. */
  readonly signature: string;
  /** The name that its game is kept under. A slot holds one game. */
  readonly slot: string;
  /** Only the first attempt has a result. */
  readonly countsOnce?: true;
}

/** A short name for a long text. Its spelling is part of the stored format. */
export function digestOf(text: string): string {
  const random = new Random(text);
  return `${random.below(2 ** 30)}-${random.below(2 ** 30)}`;
}

/** Its spelling is part of the stored format. */
export function signatureOf(settings: BoardSettings): string {
  const { rules, rows, columns, mines, firstClick, noGuess, difficulty, seed, board } = settings;
  const words = [rules, `${rows}x${columns}/${mines}`, firstClick];
  if (noGuess) words.push(difficulty ?? 'no-guess');
  if (settings.forgiving) words.push('forgiving');
  if (seed !== null) words.push('seed', seed);
  if (board) words.push('board', digestOf(board.join('/')));
  return words.join(' ');
}

/** Throws for an invalid setting. */
export function setupOf(options: PageOptions): Setup {
  const settings: BoardSettings = resolveSettings(options as BoardOptions);
  if (isOn(options.forgiving) && isLeftToChance(settings)) settings.forgiving = true;
  const signature = signatureOf(settings);
  return { settings, choice: null, signature, slot: signature };
}

/** Every game that is dealt from these settings is on the same board. */
export const repeats = ({ seed, board }: Settings): boolean => seed !== null || board !== null;

/** Nothing was promised of the layout, so its hidden mines may move. */
export const isLeftToChance = (settings: Settings): boolean =>
  !repeats(settings) && !settings.noGuess;
