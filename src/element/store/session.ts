import type { SweeperError } from '../../engine/error.js';
import { Game } from '../../engine/game.js';
import type { GameReader } from '../../engine/reader.js';
import { isOver } from '../../engine/status.js';
import type { PhraseTable } from '../text/translator.js';
import { resolvePage, type PageSettings } from './page-settings.js';
import { isForgiving, newRound, type Result, type Round, type SavedRound } from './round.js';
import { NO_CHOICES, type Choices } from './setup.js';
import type { Mode, SweeperState } from './types.js';

/** `page` is the page's own call of a method. `modal` is something that is open over the game. */
export type Actor = 'page' | 'player' | 'modal';

/** All that the store holds. It is never changed: each change makes a new one. */
export interface Session {
  /** The invalid setting. While there is one, the rest is as it last was, and no command plays. */
  readonly error: SweeperError | null;
  /** Apart from the other settings, so that their errors are shown in this language. */
  readonly strings: PhraseTable | null;
  readonly page: PageSettings;
  readonly choices: Choices;
  readonly round: Round;
  /** The round's, to read. */
  readonly game: GameReader;
  /** Since the round came onto the board. */
  readonly hasMoved: boolean;
  /** The game that the player's New Game replaced, until the new one's first move. */
  readonly previous: SavedRound | null;
  /** Games that were given up while under way. They are lost once another starts its clock. */
  readonly left: readonly Result[];
  readonly bestMs: number | null;
  /** The game on the board has just set it. */
  readonly isNewBest: boolean;
  readonly mode: Mode;
  /** What the page set last, whatever the player has switched to since. */
  readonly pageMode: Mode;
  /** What the page set first, and so what a reload starts in. */
  readonly firstMode: Mode | null;
  readonly pausedBy: Actor | null;
  /** A no-guess board is being made. */
  readonly dealing: boolean;
}

/** For the time before the first valid settings. Nothing is shown of its game. */
export function blankSession(): Session {
  const page = resolvePage({}, { scheduleFor: () => null });
  const round = newRound(new Game(), page.board);
  return {
    error: null,
    strings: null,
    page,
    choices: NO_CHOICES,
    round,
    game: round.game,
    hasMoved: false,
    previous: null,
    left: [],
    bestMs: null,
    isNewBest: false,
    mode: page.mode,
    pageMode: page.mode,
    firstMode: null,
    pausedBy: null,
    dealing: false,
  };
}

/** What the page is told. Null while a setting is invalid. */
export function stateOf({ error, round, mode, bestMs, dealing }: Session): SweeperState | null {
  if (error) return null;
  const { game, attempt, forgiven = 0 } = round;
  return { ...game.state, mode, attempt, bestMs, dealing, ...(isForgiving(round) && { forgiven }) };
}

/** The game can take a move now. */
export function isInPlay({ error, game, dealing }: Session): boolean {
  const { status, paused } = game.state;
  return !error && !isOver(status) && !paused && !dealing;
}

/** With no mode button, a finger has no other way to flag. */
export const needsLongPress = ({ controls }: PageSettings): boolean => !controls.includes('mode');

export function longPressMsOf({ choices, page }: Session): number {
  const chosen = choices.longPressMs ?? page.longPressMs;
  return chosen === 0 && needsLongPress(page) ? page.longPressMs : chosen;
}

/** The round on the board, to come back to. A modal's pause ends with the modal. */
export const savedRoundOf = ({ round, pausedBy, mode }: Session): SavedRound => ({
  round,
  paused: pausedBy !== null && pausedBy !== 'modal',
  mode,
});
