import { countOf, parseBoard } from './board-text.js';
import { refusal } from './error.js';
import { MAX_SIDE } from './limits.js';
import type { BoardOptions, FirstClick, Level, Rules } from './types.js';
import {
  isAbsent,
  isOn,
  isWord,
  keywordSetting,
  numberSetting,
  numeric,
  wholeNumber,
} from './values.js';

/** Options with every default filled in. Equal settings are equal as JSON. */
export interface Settings {
  rules: Rules;
  rows: number;
  columns: number;
  mines: number;
  firstClick: FirstClick;
  noGuess: boolean;
  seed: string | null;
  board: string[] | null;
}

export const RULES: readonly Rules[] = ['spam', 'classic'];
const FIRST_CLICKS: readonly FirstClick[] = ['opening', 'safe', 'marked', 'any'];
const DEFAULT = { rows: 12, columns: 12, mines: 20 };
export const LEVELS: Record<Level, typeof DEFAULT> = {
  beginner: { rows: 9, columns: 9, mines: 10 },
  intermediate: { rows: 16, columns: 16, mines: 40 },
  expert: { rows: 16, columns: 30, mines: 99 },
};

export function resolveSettings(options: BoardOptions): Settings {
  const rules = keywordSetting('rules', options.rules, RULES) ?? 'spam';
  if (!isAbsent(options.board)) return fixedSettings(rules, parseBoard(options.board));

  const level = keywordSetting('level', options.level, Object.keys(LEVELS) as Level[]);
  const usual = level ? LEVELS[level] : DEFAULT;
  const size = numberSetting('size', options.size, 1, MAX_SIDE);
  const rows = numberSetting('rows', options.rows, 1, MAX_SIDE) ?? size ?? usual.rows;
  const columns = numberSetting('columns', options.columns, 1, MAX_SIDE) ?? size ?? usual.columns;
  const usualMines =
    rows === usual.rows && columns === usual.columns
      ? usual.mines
      : Math.round((rows * columns * DEFAULT.mines) / (DEFAULT.rows * DEFAULT.columns));
  const mines = mineCount(
    isAbsent(options.mines) ? usualMines : numeric(options.mines),
    rows,
    columns,
  );
  const noGuess = isOn(options.noGuess);
  let firstClick = keywordSetting('first-click', options.firstClick, FIRST_CLICKS) ?? 'opening';
  if (noGuess && firstClick !== 'marked') firstClick = 'opening';
  const seed = resolveSeed(options.seed);
  return { rules, rows, columns, mines, firstClick, noGuess, seed, board: null };
}

export function mineCount(mines: unknown, rows: number, columns: number): number {
  const cells = rows * columns;
  if (typeof mines === 'number' && mines > cells) {
    const reason = `a ${rows} × ${columns} board has only ${cells} cell${cells > 1 ? 's' : ''}`;
    throw refusal('invalid-setting', 'mines', mines, reason);
  }
  return wholeNumber('mines', mines, 0, cells);
}

export function resolveSeed(seed: unknown): string | null {
  if (isAbsent(seed)) return null;
  if (isWord(seed, 'daily')) return new Date().toISOString().slice(0, 10);
  if (typeof seed === 'string' || typeof seed === 'number') return String(seed);
  throw refusal('invalid-setting', 'seed', seed, 'it must be text or a number');
}

function fixedSettings(rules: Rules, board: string[]): Settings {
  const rows = board.length;
  const columns = board[0].length;
  const mines = countOf(board, '*!');
  const refuse = (reason: string): never => {
    throw refusal('invalid-setting', 'board', board.join('/'), reason);
  };
  if (rules === 'spam' && countOf(board, 'w') > 0) {
    refuse('w, a wrong flag, is allowed only under classic rules');
  }
  const wonByFlags = mines > 0 && (rules === 'spam' || mines === rows * columns);
  if (countOf(board, wonByFlags ? '*' : '.+w') === 0) {
    refuse('that game is already complete: leave a cell to play');
  }
  return { rules, rows, columns, mines, firstClick: 'any', noGuess: false, seed: null, board };
}
