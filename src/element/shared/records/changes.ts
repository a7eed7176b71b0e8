import type { Change } from '../../store/commands.js';
import type { Session } from '../../store/session.js';

/** False for the changes that come all through a game, so that none of them reads the records. */
export function mayChangeRecords({ type }: Change, { game }: Session): boolean {
  if (type === 'move') return game.state.status !== 'playing';
  return type !== 'click' && type !== 'mode' && type !== 'ignored';
}
