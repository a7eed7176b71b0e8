// The commands that change the game on the board: moves, undo and the pause.
import { SweeperError } from '../../engine/error.js';
import { checkCell, isSameCell } from '../../engine/moves.js';
import { isOver } from '../../engine/status.js';
import type { Move } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import type { Command } from './commands.js';
import type { StoreContext } from './context.js';
import { isAttempt, resultOf } from './round.js';
import { stateOf, type Actor } from './session.js';
import type { MoveSource } from './types.js';

export function playMove(context: StoreContext, command: Command<'move'>): boolean {
  const { session, events, position } = context;
  const { game } = session;
  const { source, refusal, forgivenOn } = command;
  const { action, row, column } = command.move;
  const move = { action, ...checkCell(game.settings, row, column) };
  const { signal } = position;
  // A listener may cancel the move, or change the game that it was meant for.
  const isAllowed = events.allows({ state: present(stateOf(session)), move: { ...move }, source });
  if (context.store.sync().dealing || !isAllowed || signal.aborted) return false;
  const awaited = source === 'api' ? null : game.awaitedStart;
  const missesStart = awaited !== null && !(action === 'reveal' && isSameCell(awaited, move));
  if (missesStart || !game.accepts(move)) context.publish({ type: 'ignored' });
  else if (refusal) context.publish({ type: 'refuse', refusal });
  else if (game.awaitsDeal) return dealFor(context, move, source);
  else return apply(context, move, source, forgivenOn);
  return false;
}

/** Holds a first reveal back while its no-guess board is made. */
function dealFor(context: StoreContext, move: Move, source: MoveSource): true {
  const { signal } = context.deal;
  const end = (outcome: unknown): void => {
    if (signal.aborted) return;
    context.endDeal();
    context.publish({ type: 'deal' });
    if (Array.isArray(outcome)) {
      context.layout = outcome as string[];
      apply(context, move, source);
    } else if (outcome instanceof SweeperError) {
      context.publish({ type: 'error', error: outcome });
    } else {
      // Anything else is a bug, which belongs in the console and in the page's error log.
      reportError(outcome);
    }
    context.store.flush();
  };
  context.set({ dealing: true });
  context.publish({ type: 'deal' });
  context.parts.makeLayout(context.session.game, move, signal).then(end, end);
  return true;
}

function apply(
  context: StoreContext,
  move: Move,
  source: MoveSource,
  forgivenOn?: string[],
): boolean {
  const { game, forgiven = 0 } = context.session.round;
  const before = game.state;
  const dealt = game.awaitsDeal || forgivenOn !== undefined;
  if (forgivenOn) {
    game.replaceLayout(forgivenOn);
    context.setRound({ forgiven: forgiven + 1 });
  }
  const changed = game.play(move);
  const { status, revealed } = game.state;
  const startedClock = before.status === 'ready' && status !== 'ready';
  if (startedClock) noteStart(context);
  if (changed) noteChange(context);
  const opened = revealed - before.revealed;
  context.publish({ type: changed ? 'move' : 'click', move, source, opened, startedClock, dealt });
  return changed;
}

function noteStart(context: StoreContext): void {
  const { page, round, left } = context.session;
  // Another tab may have made an attempt since this round was dealt.
  const attempt = isAttempt(round) ? context.parts.saved.attemptsAt(round.setup) + 1 : 1;
  context.setRound({ attempt, onTime: page.schedule.isOnTime(page, round.setup) });
  context.set({ left: [] });
  for (const result of left) context.publish({ type: 'result', result });
}

/** After a move or an undo. */
function noteChange(context: StoreContext): void {
  const { round } = context.session;
  const { saved } = context.parts;
  const ends = isOver(round.game.state.status);
  context.set({ previous: null, hasMoved: true, isNewBest: false });
  context.setRound({ hasEnded: round.hasEnded || ends, movedAt: Date.now() });
  const result = ends && resultOf(round, new Date());
  if (!result) return;
  const before = saved.bestMsAt(round.setup);
  context.publish({ type: 'result', result });
  const bestMs = saved.bestMsAt(round.setup);
  context.set({ bestMs, isNewBest: bestMs !== before });
}

export function undoMove(context: StoreContext): boolean {
  if (!context.session.round.game.undo()) return false;
  noteChange(context);
  return context.publish({ type: 'undo' });
}

/** Null ends the pause. */
export function setPause(context: StoreContext, by: Actor | null): boolean {
  const { round, dealing } = context.session;
  if (dealing || !(by ? round.game.pause() : round.game.resume())) return false;
  context.set({ pausedBy: by });
  return context.publish({ type: by ? 'pause' : 'resume' });
}
