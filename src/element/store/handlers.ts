// What each command does.
import type { Command, CommandType } from './commands.js';
import type { StoreContext } from './context.js';
import { roundOn } from './next-round.js';
import { playMove, setPause, undoMove } from './play.js';
import { readRecords, replaceRound, switchMode, withLeft } from './rounds.js';
import type { Choices } from './setup.js';

/** Each returns whether anything changed. */
type CommandHandlers = {
  [Type in CommandType]: (context: StoreContext, command: Command<Type>) => boolean;
};

/** These are not about the game, and so also run while a setting is invalid. */
const ALWAYS_RUN: readonly CommandType[] = ['visibility', 'disconnect', 'report'];

function choose(context: StoreContext, choices: Partial<Choices>): boolean {
  context.set({ choices: { ...context.session.choices, ...choices } });
  return context.publish({ type: 'settings' });
}

const HANDLERS: CommandHandlers = {
  move: playMove,
  undo: undoMove,
  pause: (context, { by }) => setPause(context, by),
  resume: (context, { by }) => (!by || by === context.session.pausedBy) && setPause(context, null),
  'toggle-mode': (context) =>
    switchMode(context, context.session.mode === 'flag' ? 'reveal' : 'flag'),
  new(context, { by, choice = context.session.choices.board }) {
    const { page } = context.session;
    return replaceRound(context, roundOn(context, page.schedule.next(page, choice), by));
  },
  open(context, { choice }) {
    const { page, round } = context.session;
    const setup = page.schedule.next(page, choice);
    const isOnBoard = setup.slot === round.setup.slot && round.kind !== 'loaded';
    return isOnBoard
      ? choose(context, { board: choice })
      : replaceRound(context, roundOn(context, setup, 'settings'));
  },
  replace: (context, { next }) => replaceRound(context, next),
  'take-back'(context) {
    const { previous } = context.session;
    return previous !== null && replaceRound(context, { ...previous, by: 'take-back' });
  },
  offer(context, { previous }) {
    context.set({ previous, left: withLeft(context.session.left, previous.round) });
    return context.publish({ type: 'settings' });
  },
  refresh: (context) => context.publish({ type: readRecords(context) ? 'amend' : 'settings' }),
  records: (context) => context.publish({ type: readRecords(context) ? 'amend' : 'records' }),
  choose: (context, { choices }) => choose(context, choices),
  assist(context) {
    context.session.round.game.markAssisted();
    return context.publish({ type: 'assist' });
  },
  action: (context, command) => context.publish(command),
  hint: (context, command) => context.publish(command),
  visibility(context, { visible }) {
    context.isVisible = visible;
    context.runClock();
    return !visible && context.publish({ type: 'leave' });
  },
  disconnect(context) {
    context.work.abort();
    return context.endDeal() && context.publish({ type: 'deal' });
  },
  report: (context, { error }) => context.publish({ type: 'error', error }),
};

export const runCommand = <Type extends CommandType>(
  context: StoreContext,
  command: Command<Type>,
): boolean =>
  (!context.session.error || ALWAYS_RUN.includes(command.type)) &&
  HANDLERS[command.type](context, command);
