// How a round is described in storage, beside its game.
import type { Game } from '../../engine/game.js';
import { isOver } from '../../engine/status.js';
import { isRecord } from '../../engine/values.js';
import { dayOf } from '../daily/schedule.js';
import { kindOf, type Round, type SavedRound } from '../store/round.js';
import type { SavedData } from '../store/saved-data.js';
import type { PageOptions, Setup } from '../store/setup.js';
import type { Mode } from '../store/types.js';
import { isBoolean, isCount, isText, optional, type Checks } from './checks.js';

/** The format without a prefix has only the first two fields. */
export interface StoredRound {
  /** The settings in force, which a loaded game need not share. */
  signature: string;
  loaded: boolean;
  roundId?: string;
  choice?: PageOptions | null;
  day?: string | null;
  attempt?: number;
  practice?: boolean;
  isRetry?: boolean;
  forgiven?: number;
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
  isRetry: optional(isBoolean),
  forgiven: optional(isCount),
  hasEnded: optional(isBoolean),
  onItsDay: optional(isBoolean),
  movedAt: optional(isCount),
  mode: optional((mode) => mode === 'reveal' || mode === 'flag'),
};

export function describeRound({ round, mode }: SavedRound): StoredRound {
  const { id, setup, kind, attempt, practice, isRetry, forgiven, hasEnded, onTime, movedAt } =
    round;
  const { signature, choice } = setup;
  const loaded = kind === 'loaded';
  const play = { attempt, practice, isRetry, forgiven, hasEnded, onItsDay: onTime, movedAt, mode };
  return { signature, loaded, roundId: id, choice, day: dayOf(setup), ...play };
}

export const isOnBoard = ({ signature, day }: StoredRound, setup: Setup): boolean =>
  signature === setup.signature && (day === undefined || day === dayOf(setup));

export function roundFrom(
  stored: StoredRound,
  game: Game,
  setup: Setup,
  records: Pick<SavedData, 'attemptsAt'>,
): SavedRound {
  const { status, paused } = game.state;
  const attempt = stored.attempt ?? Math.max(1, records.attemptsAt(setup));
  const round: Round = {
    game,
    // As the records without a prefix name a game.
    id: stored.roundId ?? `${game.dealSeed} ${attempt} ${setup.signature}`,
    setup,
    kind: stored.loaded ? 'loaded' : kindOf(setup),
    attempt,
    practice: stored.practice ?? false,
    isRetry: stored.isRetry,
    forgiven: stored.forgiven,
    hasEnded: stored.hasEnded ?? isOver(status),
    onTime: stored.onItsDay ?? true,
    movedAt: stored.movedAt ?? null,
  };
  return { round, paused, mode: stored.mode ?? null };
}
