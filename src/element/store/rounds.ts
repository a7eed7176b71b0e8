// What becomes of the rounds when one takes another's place, and which attempt each is.
import type { Replacement } from './next-round.js';
import { isAttempt, resultOf, type Result, type Round } from './round.js';
import type { SavedData } from './saved-data.js';
import { savedRoundOf, type Session } from './session.js';
import type { Setup } from './setup.js';

/** An attempt is counted when its clock starts, and keeps its number from then on. */
export function withAttempt(round: Round, saved: SavedData): Round {
  if (!isAttempt(round)) return round;
  const isReady = round.game.state.status === 'ready';
  if (!isReady && round.kind !== 'loaded') return round;
  return { ...round, attempt: Math.max(1, saved.attemptsAt(round.setup) + (isReady ? 1 : 0)) };
}

export function withLeft(left: readonly Result[], round: Round): readonly Result[] {
  const result = round.game.state.status === 'playing' && resultOf(round, new Date());
  return result ? [...left.filter(({ id }) => id !== round.id), result] : left;
}

/** The fields that differ once `next` is on the board. */
export function afterReplacing(
  session: Session,
  { round, paused, by }: Replacement,
  saved: SavedData,
): Partial<Session> {
  const { setup } = round;
  const from = session.round;
  const isSameSlot = from.setup.slot === setup.slot;
  // Where another tab has moved on with the game, that tab does the counting.
  const hasMovedOn = by === 'saved' && isSameSlot;
  const left = hasMovedOn ? session.left : withLeft(session.left, from);
  const isKept = (other: Setup): boolean => other.slot !== setup.slot && saved.keeps(other);
  const previous = from.game.state.status === 'playing' ? savedRoundOf(session) : session.previous;
  return {
    round: withAttempt(round, saved),
    game: round.game,
    hasMoved: false,
    previous: by === 'player' && isSameSlot ? previous : null,
    left: left.filter((result) => result.id !== round.id && !isKept(result.setup)),
    bestMs: saved.bestMsAt(setup),
    isNewBest: false,
    choices: { ...session.choices, board: setup.choice },
    pausedBy: paused ? 'player' : null,
  };
}
