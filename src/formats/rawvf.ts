// RAWVF: `Key: value` lines, the layout under `Board:`, then one event a line.
import { boardFromLines, countOf } from '../engine/board-text.js';
import { badValue } from '../engine/error.js';
import type { Game } from '../engine/game.js';
import { MAX_TIME_MS } from '../engine/limits.js';
import { linesOf, type Line } from '../engine/lines.js';
import { LEVELS } from '../engine/settings.js';
import type { Action } from '../engine/types.js';
import { present } from '../engine/values.js';
import { badInput, badLine, writable } from './recorded.js';
import { CELL_PIXELS, MOUSE_CODES, ReplayMouse } from './replay-mouse.js';
import { startingBoard } from './starting-board.js';
import type { RecordedGame } from './types.js';

const RULE_CHANGES = ['lives', 'autoflag', 'lawnmower', 'elmartechnique', 'nonomouse', 'superflag'];
const SETTINGS = ['width', 'height', 'mines', 'squaresize', 'marks', 'questionmarks', 'superclick'];
const BOARD_LINE = /^board\s*:$/i;
/** TIME CODE, then the rest. Some locales write the time with a comma. */
const TIMED_EVENT = /^([-+]?\d+(?:[.,]\d+)?)\s+(\S+)/;
const PIXELS = /\(\s*(-?\d+(?:\.\d+)?)[\s,]+(-?\d+(?:\.\d+)?)\s*\)/;
const BUTTONS: Record<Action, string> = { reveal: 'l', flag: 'r', chord: 'm' };

type Header = Map<string, Line & { value: string }>;

/** A reader of lines that can look at the next one before taking it. */
class Lines {
  #next: Line | undefined;
  readonly #rest: Generator<Line, undefined>;

  constructor(text: string) {
    this.#rest = linesOf(text);
    this.#next = this.#rest.next().value;
  }

  *while(belongs: (text: string) => boolean): Generator<Line> {
    while (this.#next && belongs(this.#next.text)) yield this.take();
  }

  peek(): Line | undefined {
    return this.#next;
  }

  take(): Line {
    const line = present(this.#next);
    this.#next = this.#rest.next().value;
    return line;
  }
}

const isGridRow = (text: string): boolean => !/[^*0]/.test(text);

export function isRawvf(text: string): boolean {
  if (/rawvf_version|events\s*:[ \t]*$/im.test(text)) return true;
  // A lone `Board:` over rows of dots is a title.
  return (
    /board\s*:\s+[*0]+(\s|$)/i.test(text) && /\b(width|height)\s*:|\d\s+[lrm][cr]\s/i.test(text)
  );
}

export function readRawvf(text: string): RecordedGame {
  const lines = new Lines(text);
  const header = readHeader(lines);
  const board = readBoard(lines);
  checkClaims(header, board);
  const mouse = mouseFor(header, board);
  for (let line = lines.peek(); line && !mouse.over; line = lines.peek()) {
    if (/^description\s*:/i.test(line.text)) break;
    if (!BOARD_LINE.test(line.text)) {
      readEvent(lines, mouse);
    } else if (readBoard(lines).join() !== board.join()) {
      throw badLine(line, 'the mines move in mid-game there, and only a fixed board is read');
    }
  }
  return mouse.recorded;
}

function checkClaims(header: Header, board: string[]): void {
  const claims = { width: board[0].length, height: board.length, mines: countOf(board, '*') };
  for (const [key, found] of Object.entries(claims)) {
    const claim = header.get(key);
    if (claim && Number(claim.value) !== found) {
      throw badLine(claim, `the board under it has ${found}`);
    }
  }
}

function mouseFor(header: Header, board: string[]): ReplayMouse {
  const square = header.get('squaresize');
  const pixels = Number(square?.value ?? CELL_PIXELS);
  if (square && !(pixels > 0)) throw badLine(square, 'it must be a number of pixels above 0');
  const isOn = (key: string): boolean => /^(on|true|yes|1)$/.test(header.get(key)?.value ?? '');
  const marks = isOn('marks') || isOn('questionmarks');
  return new ReplayMouse(board, { marks, pixels, superClick: isOn('superclick') });
}

function readEvent(lines: Lines, mouse: ReplayMouse): void {
  const line = lines.take();
  // A file may be cut off in its last line.
  const isWhole = lines.peek() !== undefined;
  const [, seconds = '', name = ''] = TIMED_EVENT.exec(line.text) ?? [];
  const code = name.toLowerCase();
  if (!MOUSE_CODES.has(code)) {
    if (isWhole) checkOtherEvent(line);
    return;
  }
  const timeMs = Math.round(Number(seconds.replace(',', '.')) * 1000);
  if (Math.abs(timeMs) > MAX_TIME_MS / 2) throw badLine(line, 'no game lasts that long');
  if (code === 'mv') return;
  const position = PIXELS.exec(line.text);
  if (!position && code !== 'mt' && isWhole) {
    throw badLine(line, 'a mouse event needs its pixels, as in "1.250 lc (8 24)"');
  }
  mouse.handle(code, Number(position?.[1]), Number(position?.[2]), timeMs);
}

/** Other events are skipped, but a click that lost its time would silently change the game. */
function checkOtherEvent(line: Line): void {
  if (/(^|\s)([lrm][cr]|sc)\s.{0,40}\(/i.test(line.text.slice(0, 200))) {
    throw badLine(line, 'a mouse event starts with its time in seconds, as in "1.250 lc (8 24)"');
  }
}

function readHeader(lines: Lines): Header {
  const header: Header = new Map();
  for (const line of lines.while((text) => !BOARD_LINE.test(text))) {
    const colon = line.text.indexOf(':');
    const key = line.text.slice(0, Math.max(0, colon)).trim().toLowerCase();
    const value = line.text
      .slice(colon + 1)
      .trim()
      .toLowerCase();
    // One life is the ordinary game.
    const ordinary = /^(off|false|no|0|)$/.test(value) || (key === 'lives' && value === '1');
    if (RULE_CHANGES.includes(key) && !ordinary) {
      throw badLine(line, 'that changes the rules, and only classic replays are read');
    }
    if (value && SETTINGS.includes(key)) header.set(key, { ...line, value });
  }
  if (!lines.peek()) throw badInput('the RAWVF replay has no "Board:" line');
  return header;
}

function readBoard(lines: Lines): string[] {
  const heading = lines.take();
  const first = lines.peek();
  if (!first || !isGridRow(first.text)) {
    throw badLine(first ?? heading, 'rows of * and 0 must follow "Board:"');
  }
  const board = boardFromLines(lines.while(isGridRow), 'invalid-input');
  // No event has a star in it, so this is a row with a slip.
  const after = lines.peek();
  if (after?.text.includes('*')) throw badLine(after, 'a row holds only * and 0');
  return board;
}

/** A classic game from its first move. RAWVF has no place for a marked start cell. */
export function writeRawvf(game: Game): string {
  const board = startingBoard(writable(game));
  const { rules, rows, columns, mines } = game.state;
  if (rules !== 'classic')
    throw badValue('invalid-input', 'rules', rules, 'RAWVF holds only classic games');
  if (countOf(board, '_!w') > 0) {
    throw badInput(
      'the board starts in mid-game, but RAWVF holds only games from the first move',
      'board',
    );
  }
  const levels = Object.entries(LEVELS);
  const [level] = levels.find(
    ([, size]) => size.rows === rows && size.columns === columns && size.mines === mines,
  ) ?? ['custom'];
  const lines = [
    'RawVF_Version: Rev6.1',
    'Program: spam-sweeper',
    `Level: ${level[0].toUpperCase()}${level.slice(1)}`,
    `Width: ${columns}`,
    `Height: ${rows}`,
    `Mines: ${mines}`,
    'Marks: Off',
    'Mode: Classic',
    'Board:',
    ...board.map((cells) => cells.replace(/[^*]/g, '0')),
    'Events:',
  ];
  for (const { action, row, column, timeMs } of game.moves) {
    const [x, y] = [column, row].map((n) => (n + 0.5) * CELL_PIXELS);
    const lead = `${(timeMs / 1000).toFixed(3)} ${BUTTONS[action]}`;
    const place = `${column + 1} ${row + 1} (${x} ${y})`;
    lines.push(`${lead}c ${place}\n${lead}r ${place}`);
  }
  return `${lines.join('\n')}\n`;
}
