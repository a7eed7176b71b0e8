// Finds the round that the page's settings, the player's choices and the saved data call for.
import { Game } from '../../engine/game.js';
import type { StoreContext } from './context.js';
import type { PageSettings } from './page-settings.js';
import { hasPlay, newRound, replacement, type Replacement, type SavedRound } from './round.js';
import type { Setup } from './setup.js';

const fresh = ({ services }: StoreContext, setup: Setup, by: Replacement['by']): Replacement =>
  replacement(newRound(new Game({ ...setup.settings, ...services }), setup), by);

const find = ({ session, parts, services }: StoreContext, setup: Setup): SavedRound | null =>
  parts.saved.round(session.page, setup, services);

/** Another slot's game is not dealt again, but comes back as it was left. */
export function roundOn(context: StoreContext, setup: Setup, by: Replacement['by']): Replacement {
  const found = setup.slot === context.session.round.setup.slot ? null : find(context, setup);
  return found ? { ...found, by: 'saved' } : fresh(context, setup, by);
}

/** For new settings, where `before` has the last. Null where the round on the board goes on. */
export function roundForSettings(
  context: StoreContext,
  before: PageSettings | null,
): Replacement | null {
  const { page, round, choices } = context.session;
  const setup = page.schedule.next(page, choices.board);
  const isPlayed = hasPlay(round);
  const isItsBoard = page.board === before?.board || setup.slot === round.setup.slot;
  const goesOn =
    before !== null && isItsBoard && (isPlayed || setup.signature === round.setup.signature);
  if (goesOn && isPlayed && page.storageKey === before.storageKey) return null;
  const found = page.schedule.resume(page, setup, (each) => find(context, each));
  if (found) return { ...found, by: 'saved' };
  return goesOn ? null : fresh(context, setup, 'settings');
}
