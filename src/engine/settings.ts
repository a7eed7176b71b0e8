import { countOf, parseBoard } from './board-text.js';
import { badValue } from './error.js';
import { MAX_SIDE } from './limits.js';
import type { BoardOptions, Difficulty, FirstClick, Level, Rules } from './types.js';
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
  difficulty?: Difficulty;
  /** The board is already complete, which only a diagram may be. */
  diagram?: true;
}

export const RULES: readonly Rules[] = ['spam', 'classic'];
export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];
const FIRST_CLICKS: readonly FirstClick[] = ['opening', 'safe', 'marked', 'any'];
const DEFAULT = { rows: 12, columns: 12, mines: 20 };
export const LEVELS: Record<Level, typeof DEFAULT> = {
  beginner: { rows: 9, columns: 9, mines: 10 },
  intermediate: { rows: 16, columns: 16, mines: 40 },
  expert: { rows: 16, columns: 30, mines: 99 },
};

function resolveSize(options: BoardOptions): typeof DEFAULT {
  const level = keywordSetting('level', options.level, Object.keys(LEVELS) as Level[]);
  const usual = level ? LEVELS[level] : DEFAULT;
  const size = numberSetting('size', options.size, 1, MAX_SIDE);
  const rows = numberSetting('rows', options.rows, 1, MAX_SIDE) ?? size ?? usual.rows;
  const columns = numberSetting('columns', options.columns, 1, MAX_SIDE) ?? size ?? usual.columns;
  const usualMines =
    rows === usual.rows && columns === usual.columns
      ? usual.mines
      : Math.round((rows * columns * DEFAULT.mines) / (DEFAULT.rows * DEFAULT.columns));
  const mines = isAbsent(options.mines) ? usualMines : numeric(options.mines);
  return { rows, columns, mines: mineCount(mines, rows, columns) };
}

export function resolveSettings(options: BoardOptions): Settings {
  const rules = keywordSetting('rules', options.rules, RULES) ?? 'spam';
  if (!isAbsent(options.board)) return fixedSettings(rules, parseBoard(options.board), options);

  const { rows, columns, mines } = resolveSize(options);
  const difficulty = keywordSetting('difficulty', options.difficulty, DIFFICULTIES);
  const noGuess = isOn(options.noGuess) || difficulty !== undefined;
  let firstClick = keywordSetting('first-click', options.firstClick, FIRST_CLICKS) ?? 'opening';
  if (noGuess && firstClick !== 'marked') firstClick = 'opening';
  const seed = resolveSeed(options.seed, options.timeZone);
  return {
    rules,
    rows,
    columns,
    mines,
    firstClick,
    noGuess,
    seed,
    board: null,
    ...(difficulty && { difficulty }),
  };
}

export function mineCount(mines: unknown, rows: number, columns: number): number {
  const cells = rows * columns;
  if (typeof mines === 'number' && mines > cells) {
    const reason = `a ${rows} × ${columns} board has only ${cells} cell${cells > 1 ? 's' : ''}`;
    throw badValue('invalid-setting', 'mines', mines, reason);
  }
  return wholeNumber('mines', mines, [0, cells]);
}

const DATE_DIGITS = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;

/** By time zone. Making one takes far longer than using it. */
const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** Today's date there, as YYYY-MM-DD. */
export function today(timeZone: unknown, now: Date = new Date()): string {
  const isLocal = isWord(timeZone, 'local');
  if (isLocal || isAbsent(timeZone)) {
    // A format would keep the device's zone from the time when it was made.
    const offsetMs = isLocal ? now.getTimezoneOffset() * 60_000 : 0;
    return new Date(now.getTime() - offsetMs).toISOString().slice(0, 10);
  }
  try {
    const zone = String(timeZone).trim();
    const format =
      dayFormats.get(zone) ?? new Intl.DateTimeFormat('en-US', { ...DATE_DIGITS, timeZone: zone });
    dayFormats.set(zone, format);
    const parts = format.formatToParts(now);
    const partOf = (name: string): string | undefined =>
      parts.find(({ type }) => type === name)?.value;
    return ['year', 'month', 'day'].map(partOf).join('-');
  } catch {
    throw badValue(
      'invalid-setting',
      'time-zone',
      timeZone,
      'it must be local or a name such as Europe/Paris',
    );
  }
}

export function resolveSeed(seed: unknown, timeZone?: unknown): string | null {
  if (isWord(seed, 'daily')) return today(timeZone);
  // A wrong zone is refused with any seed.
  if (!isAbsent(timeZone)) today(timeZone);
  if (isAbsent(seed)) return null;
  if (typeof seed === 'string' || typeof seed === 'number') return String(seed);
  throw badValue('invalid-setting', 'seed', seed, 'it must be text or a number');
}

function fixedSettings(rules: Rules, board: string[], { diagram }: BoardOptions): Settings {
  const rows = board.length;
  const columns = board[0].length;
  const mines = countOf(board, '*!');
  const fail = (reason: string): never => {
    throw badValue('invalid-setting', 'board', board.join('/'), reason);
  };
  if (rules === 'spam' && countOf(board, 'w') > 0) {
    fail('w, a wrong flag, is allowed only under classic rules');
  }
  const wonByFlags = mines > 0 && (rules === 'spam' || mines === rows * columns);
  const complete = countOf(board, wonByFlags ? '*' : '.+w') === 0;
  if (complete && !diagram) fail('that game is already complete: leave a cell to play');
  return {
    rules,
    rows,
    columns,
    mines,
    firstClick: 'any',
    noGuess: false,
    seed: null,
    board,
    ...(complete && { diagram: true }),
  };
}
