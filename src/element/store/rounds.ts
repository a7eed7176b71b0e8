// Puts a round on the board, and says what becomes of the one that it replaces.
import type { StoreContext } from './context.js';
import { isAttempt, resultOf, type Replacement, type Result, type Round } from './round.js';
import type { SavedData } from './saved-data.js';
import { savedRoundOf, type Session } from './session.js';
import type { Setup } from './setup.js';
import type { Mode } from './types.js';

/** An attempt is counted when its clock starts, and keeps its number from then on. */
function withAttempt(round: Round, saved: SavedData): Round {
  const isReady = round.game.state.status === 'ready';
  if (!isAttempt(round) || (!isReady && round.kind !== 'loaded')) return round;
  return { ...round, attempt: Math.max(1, saved.attemptsAt(round.setup) + (isReady ? 1 : 0)) };
}

export function withLeft(left: readonly Result[], round: Round): readonly Result[] {
  const result = round.game.state.status === 'playing' && resultOf(round, new Date());
  return result ? [...left.filter(({ id }) => id !== round.id), result] : left;
}

/** Reads the attempt and the best time. Returns whether `state` shows a difference. */
export function readRecords(context: StoreContext): boolean {
  const before = context.session;
  const { saved } = context.parts;
  const round = withAttempt(before.round, saved);
  const bestMs = saved.bestMsAt(round.setup);
  const isSameBest = bestMs === before.bestMs;
  context.set({ round, bestMs, isNewBest: before.isNewBest && isSameBest });
  return !isSameBest || round.attempt !== before.round.attempt;
}

/** Returns whether the round has become practice. */
export function followPractice(context: StoreContext): boolean {
  const { page, round } = context.session;
  if (!page.practice || round.practice) return false;
  round.game.markAssisted();
  context.setRound({ practice: true });
  return true;
}

/** The page and the player both set the mode, through the one property. */
function setMode(context: StoreContext, mode: Mode): void {
  if (mode !== context.session.mode) context.host.mode = mode;
  context.set({ mode });
}

export function switchMode(context: StoreContext, mode: Mode): boolean {
  if (mode === context.session.mode) return false;
  setMode(context, mode);
  return context.publish({ type: 'mode' });
}

/** Those that `next` leaves behind: to be taken back, and to be counted as lost. */
function givenUp(
  { session, parts }: StoreContext,
  { round, by }: Replacement,
): Pick<Session, 'previous' | 'left'> {
  const from = session.round;
  const isInSlot = ({ slot }: Setup): boolean => slot === round.setup.slot;
  const previous = from.game.state.status === 'playing' ? savedRoundOf(session) : session.previous;
  // Where another tab has moved on with the game, that tab does the counting.
  const left = by === 'saved' && isInSlot(from.setup) ? session.left : withLeft(session.left, from);
  return {
    previous: by === 'player' && isInSlot(from.setup) ? previous : null,
    // A game that another slot keeps has not been given up.
    left: left.filter(
      ({ id, setup }) => id !== round.id && (isInSlot(setup) || !parts.saved.keeps(setup)),
    ),
  };
}

export function replaceRound(context: StoreContext, next: Replacement): true {
  const { round, paused, by } = next;
  const { round: from, choices, mode, pageMode } = context.session;
  const isOtherSlot = from.setup.slot !== round.setup.slot;
  context.endDeal();
  if (isOtherSlot) context.publish({ type: 'leave' });
  if (by !== 'load') context.start.abort();
  const behind = givenUp(context, next);
  // Or the first tap of the new game would be a flag, or a defuse that nearly always loses.
  if (by === 'player') switchMode(context, pageMode);
  else setMode(context, next.mode ?? (isOtherSlot ? pageMode : mode));
  // Its clock would run on while another game is played.
  from.game.pause();
  if (!paused) round.game.resume();
  context.set({
    ...behind,
    round,
    game: round.game,
    hasMoved: false,
    isNewBest: false,
    choices: { ...choices, board: round.setup.choice },
    pausedBy: paused ? 'player' : null,
  });
  readRecords(context);
  followPractice(context);
  return context.publish({ type: 'replace', from, by });
}
