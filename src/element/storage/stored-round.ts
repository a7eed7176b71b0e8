// How a round is described in storage, beside its game.
import type { Game } from '../../engine/game.js';
import { isOver } from '../../engine/status.js';
import type { BoardOptions } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';
import { kindOf, type Round, type SavedRound } from '../store/round.js';
import { repeats, type Setup } from '../store/setup.js';
import type { RecordSource } from '../store/store-storage.js';
import type { Mode } from '../store/types.js';
import { isBoolean, isCount, isText, optional, type Checks } from './entries.js';

/** An old entry has only the first two fields. */
export interface StoredRound {
  /** The settings in force, which a loaded game need not share. */
  signature: string;
  loaded: boolean;
  roundId?: string;
  choice?: BoardOptions | null;
  day?: string | null;
  attempt?: number;
  practice?: boolean;
  hasEnded?: boolean;
  onItsDay?: boolean;
  movedAt?: number | null;
  mode?: Mode | null;
}

export const ROUND_CHECKS: Checks<StoredRound> = {
  signature: isText,
  loaded: isBoolean,
  roundId: optional(isText),
  choice: optional(isRecord),
  day: optional(isText),
  attempt: optional(isCount),
  practice: optional(isBoolean),
  hasEnded: optional(isBoolean),
  onItsDay: optional(isBoolean),
  movedAt: optional(isCount),
  mode: optional((mode) => mode === 'reveal' || mode === 'flag'),
};

export function describeRound(round: Round, mode: Mode | null): StoredRound {
  const { id, setup, kind, attempt, practice, hasEnded, onItsDay, movedAt } = round;
  const { signature, choice, day } = setup;
  const loaded = kind === 'loaded';
  const play = { attempt, practice, hasEnded, onItsDay, movedAt, mode };
  return { signature, loaded, roundId: id, choice, day, ...play };
}

export const isOnBoard = ({ signature, day }: StoredRound, setup: Setup): boolean =>
  signature === setup.signature && (day === undefined || day === setup.day);

export function roundFrom(
  stored: StoredRound,
  game: Game,
  setup: Setup,
  records: RecordSource,
): SavedRound {
  const { status, paused } = game.state;
  const attempt =
    stored.attempt ?? (repeats(setup.settings) ? Math.max(1, records.attemptsAt(setup)) : 1);
  const round: Round = {
    game,
    // Those releases named a game so in their records.
    id: stored.roundId ?? `${game.dealSeed} ${attempt} ${setup.signature}`,
    setup,
    kind: stored.loaded ? 'loaded' : kindOf(setup),
    attempt,
    practice: stored.practice ?? false,
    hasEnded: stored.hasEnded ?? isOver(status),
    // They had no past puzzles.
    onItsDay: stored.onItsDay ?? setup.day !== null,
    movedAt: stored.movedAt ?? null,
  };
  return { round, paused, mode: stored.mode ?? null };
}
