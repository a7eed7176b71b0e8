// Stores each change of the game, and each result.
import type { GameReader } from '../../engine/reader.js';
import { present } from '../../engine/values.js';
import { isFresh, type Change, type Subscriber } from '../store/commands.js';
import { hasPlay, isAttempt, type Round, type SavedRound } from '../store/round.js';
import { savedRoundOf, type Session } from '../store/session.js';
import type { LoggedMove } from './game-log.js';
import type { GameStorage } from './game-storage.js';
import { puzzleName } from './names.js';
import { storedResultOf } from './stored-records.js';

/** The changes of the time, a pause, help or the mode, with no move. */
const STATE_CHANGES: readonly Change['type'][] = ['pause', 'resume', 'assist', 'mode', 'leave'];

/** Whether the change stores the game in place of any other. A mere visit replaces nothing. */
export function claimsSlot(change: Change, { round }: Session): boolean {
  if (change.type === 'replace') {
    // The attempt that counts is given up only by a move in another.
    if (round.setup.countsOnce && isFresh(change)) return false;
    return change.by !== 'settings' && change.by !== 'saved';
  }
  if (change.type === 'key') return hasPlay(round);
  return change.type === 'move' || change.type === 'undo';
}

/** Undefined where the game must be written whole. A list of moves cannot hold a new layout. */
function loggedMove(change: Change, { lastMove }: GameReader): LoggedMove | undefined {
  if (change.type === 'undo') return 'undo';
  if ((change.type !== 'move' && change.type !== 'click') || change.dealt) return undefined;
  const { action, row, column, timeMs } = present(lastMove);
  return [action, row, column, timeMs];
}

/** It has a mode of its own only if the page would not start in that anyway. */
export const roundToStore = (session: Session): SavedRound => ({
  ...savedRoundOf(session),
  mode: session.mode === session.firstMode ? null : session.mode,
});

function recordGame(storage: GameStorage, change: Change, session: Session): void {
  const stored = storage.gameIn(session.round.setup.slot);
  const move = loggedMove(change, session.game);
  // The game that New Game replaced stays in the slot until the autosave feature has a copy.
  if (claimsSlot(change, session) && !session.previous) stored.save(roundToStore(session), move);
  else if (move || STATE_CHANGES.includes(change.type)) stored.update(roundToStore(session), move);
}

/** A game that comes from elsewhere may have begun under another key, or none. */
function needsAttemptNoted(change: Change, { kind, game }: Round): boolean {
  if (change.type === 'move') return change.startedClock;
  const isBegun = kind !== 'loaded' && game.state.status !== 'ready';
  return isBegun && (change.type === 'replace' || change.type === 'key');
}

export const recorderFor =
  (storage: GameStorage): Subscriber =>
  (change, session) => {
    const { error, page, round } = session;
    const { records } = storage;
    if (error || change.type === 'error') return;
    if (change.type === 'result') records.addResult(storedResultOf(change.result, page));
    if (needsAttemptNoted(change, round) && isAttempt(round)) {
      records.addAttempts(puzzleName(round.setup), round.attempt);
    }
    records.flush();
    if (storage.keeps(round.setup)) recordGame(storage, change, session);
  };
