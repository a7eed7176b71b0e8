// The file that takes a player's records to another browser.
import { badValue, quote, SweeperError } from '../../../engine/error.js';
import { isRecord } from '../../../engine/values.js';
import { withoutPadding } from '../../../formats/decode.js';
import { fieldsOf, isCount, tableOf, type Fields } from '../../storage/checks.js';
import { bestSpeedOf } from './best-speed.js';
import { isTally } from './tally-checks.js';
import { RECENT_KEPT } from './tally.js';
import type { Tallies, Tally } from './types.js';

const FORMAT = 'spam-sweeper-records';
const VERSION = 1;
const MOST_BYTES = 10_000_000;

type Contents = Pick<Tallies, 'best' | 'kinds'>;

/** Why a file was refused, so that the menu can say it in the player's language. */
export type Fault = 'largeFile' | 'otherFile' | 'newerFile' | 'damagedFile';

export class FileError extends SweeperError {
  readonly fault: Fault;

  constructor(fault: Fault, message: string) {
    super(fault === 'largeFile' ? 'limit' : 'invalid-input', message, { subject: 'text' });
    this.fault = fault;
  }
}

const mapTable = <From, To>(
  table: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

const asUtc = (time: string): string => time && new Date(time).toISOString();

/** Nothing else leaves this browser, and nothing else that a file holds is stored. */
function knownFields(tally: Tally): Tally {
  const { streak, lostAt, bestStreak, days, onePuzzle } = tally;
  const counts = mapTable(tally.counts, ({ played, won, ends }) => ({ played, won, ends }));
  const recent = tally.recent.slice(0, RECENT_KEPT).map((game) => {
    const { id, number, day, endedAt, won, assisted, elapsedMs, bbbv } = game;
    return { id, number, day, endedAt: asUtc(endedAt), won, assisted, elapsedMs, bbbv };
  });
  const guessCounts = mapTable(tally.guessCounts ?? {}, ({ guesses, mistakes }) => ({
    guesses,
    mistakes,
  }));
  const best = { bestStreak, bestSpeed: bestSpeedOf(tally) };
  return { counts, streak, lostAt: asUtc(lostAt), ...best, recent, days, guessCounts, onePuzzle };
}

export const writeRecordsFile = ({ best, kinds }: Contents): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, best, kinds: mapTable(kinds, knownFields) });

export function checkFileSize(bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw new FileError('largeFile', 'The records are over 10 MB, which is the most that is read');
}

const damaged = (what: string): FileError =>
  new FileError('damagedFile', `The records are damaged: ${what}`);

function fieldsOfFile(text: string): Fields {
  // Trimming also removes a byte-order mark.
  const fields = fieldsOf(withoutPadding(text).trim());
  if (fields?.format === FORMAT) return fields;
  if (!fields && text.includes(FORMAT)) throw damaged('they are cut short, or are not JSON');
  throw new FileError('otherFile', 'The text is not a file of records from exportRecords()');
}

export function readRecordsFile(text: unknown): Contents {
  if (typeof text !== 'string') throw badValue('invalid-input', 'text', text, 'it must be text');
  // The length first, so that a huge text is not copied to count its bytes.
  checkFileSize(text.length);
  checkFileSize(new Blob([text]).size);
  const { version, best, kinds } = fieldsOfFile(text);
  if (typeof version === 'number' && version > VERSION) {
    const message = `The records are of version ${version}, but this release reads ${VERSION}`;
    throw new FileError('newerFile', message);
  }
  if (version !== VERSION) throw damaged('"version" has a wrong value');
  if (!tableOf((ms) => isCount(ms) && ms !== 0)(best)) throw damaged('"best" has a wrong value');
  if (!isRecord(kinds)) throw damaged('"kinds" has a wrong value');
  const wrong = Object.keys(kinds).find((name) => !isTally(kinds[name]));
  if (wrong !== undefined) throw damaged(`${quote(wrong)} has a wrong value`);
  return {
    best: best as Contents['best'],
    kinds: mapTable(kinds as Contents['kinds'], knownFields),
  };
}
