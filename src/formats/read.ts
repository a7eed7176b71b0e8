// Tells the format from the content.
import { SweeperError } from '../engine/error.js';
import type { Line } from '../engine/lines.js';
import { isAvf, readAvf } from './avf.js';
import { isCode, readCode } from './code.js';
import { AS_UTF8, bytesOf, checkSize, decodeText, isBinary, withoutPadding } from './decode.js';
import { isEvf, readEvf } from './evf.js';
import { looksLikePosition, readGrid } from './grid.js';
import { isBrokenHexMbf, isHex, readHexMbf, readMbf, resemblesMbf } from './mbf.js';
import { isMvf, readMvf } from './mvf.js';
import { isBlank, pastedLines } from './pasted.js';
import { positionInLines } from './position.js';
import { isPtt, readPtt } from './ptt.js';
import { isRawvf, readRawvf } from './rawvf.js';
import { badInput, badLine, bareBoard, gameOf } from './recorded.js';
import { isRmv, readRmv } from './rmv.js';
import { belowTitle } from './title.js';
import { totalIn } from './total-line.js';
import type { GameInput, RecordedGame } from './types.js';

const SUPPORTED =
  'Supported are board text, a grid with or without a size line, MBF (binary or hex), PTT strings and links, RAWVF, AVF, EVF, RMV and MVF replays, and share codes.';

/** Those with the surest signs come first. */
const REPLAYS = [
  [isRmv, readRmv],
  [isAvf, readAvf],
  [isEvf, readEvf],
  [isMvf, readMvf],
] as const;

export function readGame(input: GameInput): RecordedGame {
  const recorded = typeof input === 'string' ? readText(input) : readBytes(bytesOf(input));
  if (recorded.board.some((cells) => /[+_!w]/.test(cells))) checkPlayable(recorded);
  return recorded;
}

/** A mid-game board may already be complete. A bare one need only be a game under some rules. */
function checkPlayable({ board, rules }: RecordedGame): void {
  try {
    gameOf(bareBoard(board), rules ?? 'classic');
  } catch (error) {
    if (rules) throw error;
    gameOf(bareBoard(board), 'spam');
  }
}

function readBytes(bytes: Uint8Array): RecordedGame {
  checkSize(bytes.length);
  // MBF has no signature, and text can have its length by chance, so it must also make sense.
  let fault: Error | undefined;
  try {
    return bareBoard(readMbf(bytes));
  } catch (error) {
    fault = error as Error;
  }
  const text = decodeText(bytes);
  if (!isBinary(withoutPadding(text)) || isRawvf(text)) return readText(text);
  const faults = resemblesMbf(bytes) ? [fault] : [];
  for (const [resembles, read] of REPLAYS) {
    try {
      if (resembles(bytes)) return read(bytes);
    } catch (error) {
      if (!(error instanceof SweeperError)) throw error;
      faults.push(error);
    }
  }
  throw (
    faults[0] ??
    badInput(
      `the input is binary, and no board or replay that can be read. ${AS_UTF8} ${SUPPORTED}`,
    )
  );
}

function readText(whole: string): RecordedGame {
  checkSize(whole.length);
  const text = withoutPadding(whole);
  if (isRawvf(text)) return readRawvf(text);
  if (isBinary(text)) {
    throw badInput(`the input is binary data passed as text: pass a file's bytes. ${SUPPORTED}`);
  }
  if (isCode(text)) return readCode(text);
  if (isPtt(text)) return bareBoard(readPtt(text));
  return bareBoard(readLines(pastedLines(whole)));
}

/** A position has a number in it. */
function isReadAsPosition(lines: Line[]): boolean {
  try {
    return /[1-8]/.test(positionInLines(lines).view.join(''));
  } catch (error) {
    if (error instanceof SweeperError) return false;
    throw error;
  }
}

function readLines(lines: Line[]): string[] {
  const hasTotal = lines.some((line) => totalIn(line));
  const mayBePosition = (): boolean => hasTotal || isReadAsPosition(lines);
  try {
    const body = isHex(lines) ? lines : belowTitle(lines);
    if (body.every(isBlank)) throw noBoardIn(lines);
    return isHex(body) ? readDigits(body) : readGrid(body, { mayBePosition });
  } catch (error) {
    if (!(error instanceof SweeperError)) throw error;
    const has = (mark: string): boolean => lines.some(({ text }) => text.includes(mark));
    // So that load() reads it as a position, or tells what is wrong with it as one.
    const isPosition = has('*')
      ? has('?') && lines.some(({ text }) => /\d/.test(text))
      : hasTotal || has('?');
    throw isPosition || isReadAsPosition(lines) ? looksLikePosition(error.message) : error;
  }
}

function noBoardIn(lines: Line[]): SweeperError {
  const first = lines.find((line) => !isBlank(line));
  const reason = `that is no row of cells, and no board follows. ${SUPPORTED}`;
  return first ? badLine(first, reason) : badInput(`the input is empty. ${SUPPORTED}`);
}

/** Hex digits alone are an MBF if they make one. */
function readDigits(lines: Line[]): string[] {
  try {
    return readHexMbf(lines);
  } catch (error) {
    if (isBrokenHexMbf(lines)) throw error;
    return readGrid(lines);
  }
}
