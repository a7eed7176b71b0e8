// The stored form of a game. Every released version must stay readable here.
import { packLayout, unpackLayout } from './bits.js';
import { countOf } from './board-text.js';
import { badValue, type InputName } from './error.js';
import { MAX_TIME_MS } from './limits.js';
import { checkCell, packMoves, unpackMoves, type TimedMove } from './moves.js';
import { resolveSettings, type Settings } from './settings.js';
import { isOver } from './status.js';
import type { Cell, Snapshot, Status } from './types.js';
import { isRecord, wholeNumber } from './values.js';

const VERSION = 1;

const fieldName = (name: string): InputName => ({
  subject: 'snapshot',
  name: `the snapshot's ${name}`,
});

/** All that a game is made of. */
export interface GameRecord<Moves = readonly TimedMove[]> {
  settings: Settings;
  /** The seed that deals the game, also when none was given. */
  key: string;
  /** Null while the layout is provisional, and where the settings hold it. */
  layout: string[] | null;
  moves: Moves;
  undoneLosses: readonly (readonly TimedMove[])[];
  /** Where a protected first reveal was made, if the move that says so has been taken back. */
  opening?: Cell;
  /** The marked start of a layout that is played again, where the settings mark none. */
  start?: Cell;
  status: Status;
  /** The time of the move that started the clock. */
  startMs: number;
  elapsedMs: number;
  clicks: number;
  paused: boolean;
  assisted: boolean;
}

export function writeSnapshot(record: GameRecord): Snapshot {
  const { settings, layout, moves, undoneLosses, opening, start, ...rest } = record;
  const { board, ...dealt } = settings;
  const snapshot = {
    version: VERSION,
    ...rest,
    ...(opening && { opening }),
    ...(start && { start }),
    settings: board
      ? { rules: settings.rules, board: board.join('/'), ...(dealt.diagram && { diagram: true }) }
      : dealt,
    layout: layout && packLayout(layout),
    moves: packMoves(moves, settings.columns),
    ...(undoneLosses.length > 0 && {
      undone: undoneLosses.map((loss) => packMoves(loss, settings.columns)),
    }),
  };
  return snapshot;
}

const isLosses = (value: unknown): value is unknown[][] | undefined =>
  value === undefined ||
  (Array.isArray(value) && value.every((loss) => Array.isArray(loss) && loss.length > 0));

/** Checks each field's form. What the fields claim is checked by replaying the moves. */
export function readSnapshot(snapshot: unknown): GameRecord<Iterable<TimedMove>> {
  if (!isRecord(snapshot)) {
    throw badValue('invalid-input', 'snapshot', snapshot, 'it must be an object from save()');
  }
  const field = <Value>(
    name: string,
    fits: (value: unknown) => value is Value,
    allowed: string,
  ): Value => {
    const value = snapshot[name];
    if (fits(value)) return value;
    throw falseClaim(name, value, `it must be ${allowed}`);
  };
  const count = (name: string): number =>
    wholeNumber(fieldName(name), snapshot[name], [0, MAX_TIME_MS], 'invalid-input');
  const yesOrNo = (name: string): boolean =>
    field(name, (value) => typeof value === 'boolean', 'true or false');

  field('version', (value) => value === VERSION, `${VERSION}, the newest that this release reads`);
  const settings = storedSettings(field('settings', isRecord, 'an object'));
  const { rows, columns, mines, seed, board } = settings;
  const isKey = (key: unknown): key is string => typeof key === 'string' && key === (seed ?? key);
  const optionalCell = (name: string): Cell | undefined => {
    if (snapshot[name] === undefined) return undefined;
    const { row, column } = field(name, isRecord, 'a cell');
    return checkCell(settings, row, column, 'invalid-input');
  };
  const layout = snapshot.layout === null ? null : unpackLayout(snapshot.layout, rows, columns);
  if (layout && (board || countOf(layout, '*') !== mines)) {
    throw falseClaim('layout', snapshot.layout, 'it does not fit the settings');
  }
  return {
    settings,
    key: field('key', isKey, "the game's seed"),
    layout,
    moves: unpackMoves(field('moves', Array.isArray, 'a list'), settings),
    undoneLosses: (field('undone', isLosses, 'lists of moves') ?? []).map((loss) => [
      ...unpackMoves(loss, settings),
    ]),
    opening: optionalCell('opening'),
    start: optionalCell('start'),
    status: snapshot.status as Status,
    startMs: count('startMs'),
    elapsedMs: count('elapsedMs'),
    clicks: count('clicks'),
    paused: yesOrNo('paused'),
    assisted: yesOrNo('assisted'),
  };
}

function storedSettings(stored: Record<string, unknown>): Settings {
  try {
    return resolveSettings(stored);
  } catch (error) {
    throw falseClaim('settings', stored, (error as Error).message);
  }
}

function timeHolds(
  { status, startMs, elapsedMs }: GameRecord<unknown>,
  lastMoveMs: number,
): boolean {
  if (status === 'ready') return elapsedMs === 0;
  const endMs = startMs + elapsedMs;
  return isOver(status) ? endMs === lastMoveMs : endMs >= lastMoveMs && endMs <= MAX_TIME_MS;
}

/** Holds what a record claims against the record of its moves played again. */
export function checkClaims(claimed: GameRecord<unknown>, replayed: GameRecord): void {
  const { status, startMs, clicks } = claimed;
  // Undo drops moves but keeps the clock running, also when it drops the one that started it.
  const undone = clicks > replayed.clicks;
  const resumed = undone && status === 'playing' && replayed.status === 'ready';
  const over = isOver(status);
  const holds = {
    status: status === replayed.status || resumed,
    clicks: undone ? claimed.assisted : clicks === replayed.clicks,
    startMs: undone || startMs === replayed.startMs,
    elapsedMs: timeHolds(claimed, replayed.moves.at(-1)?.timeMs ?? 0),
    paused: !(over && claimed.paused),
  };
  for (const name of Object.keys(holds) as (keyof typeof holds)[]) {
    if (!holds[name]) throw falseClaim(name, claimed[name], 'its moves do not lead to that');
  }
}

export const falseClaim = (name: string, value: unknown, reason: string): Error =>
  badValue('invalid-input', fieldName(name), value, reason);
