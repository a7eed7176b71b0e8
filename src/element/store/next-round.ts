// Finds the round that the page's settings, the player's choices and the saved data call for.
import { Game } from '../../engine/game.js';
import type { GameServices } from '../../engine/types.js';
import type { PageSettings } from './page-settings.js';
import { newRound, type Round, type SavedRound } from './round.js';
import type { SavedData } from './saved-data.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';

/** A round to put on the board, and who asked for it. */
export interface Replacement extends SavedRound {
  readonly by: 'settings' | 'page' | 'player' | 'restore' | 'load' | 'take-back' | 'saved';
}

export interface RoundSources {
  saved: SavedData;
  services: GameServices;
}

export const replacement = (round: Round, by: Replacement['by']): Replacement => ({
  round,
  paused: round.game.state.paused,
  mode: null,
  by,
});

const fresh = (setup: Setup, by: Replacement['by'], { services }: RoundSources): Replacement =>
  replacement(newRound(new Game({ ...setup.settings, ...services }), setup), by);

/** Another slot's game is not dealt again, but comes back as it was left. */
export function roundOn(
  { page, round }: Session,
  setup: Setup,
  by: Replacement['by'],
  sources: RoundSources,
): Replacement {
  const isOtherSlot = setup.slot !== round.setup.slot;
  const found = isOtherSlot ? sources.saved.round(page, setup, sources.services) : null;
  return found ? { ...found, by: 'saved' } : fresh(setup, by, sources);
}

/**
 * For a session that has new settings, where `before` has the last. Null where the round on the
 * board goes on.
 */
export function roundForSettings(
  { page, round, choices }: Session,
  before: PageSettings | null,
  sources: RoundSources,
): Replacement | null {
  const setup = page.schedule.next(page, choices.board);
  const isPlayed = round.kind === 'loaded' || round.game.lastMove !== undefined;
  const isItsBoard = page.board === before?.board || setup.slot === round.setup.slot;
  const goesOn =
    before !== null && isItsBoard && (isPlayed || setup.signature === round.setup.signature);
  if (goesOn && isPlayed && page.storageKey === before.storageKey) return null;
  const find = (each: Setup): SavedRound | null =>
    sources.saved.round(page, each, sources.services);
  const found = page.schedule.resume(page, setup, find);
  if (found) return { ...found, by: 'saved' };
  return goesOn ? null : fresh(setup, 'settings', sources);
}
