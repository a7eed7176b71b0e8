// Takes up what another tab has made of the game, before this one acts on it.
import { replayLog, type Head } from '../../storage/game-log.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { isOnBoard, roundFrom } from '../../storage/stored-round.js';
import type { Command, CommandType, Middleware } from '../../store/commands.js';
import type { GameStore } from '../../store/game-store.js';
import type { Replacement } from '../../store/round.js';
import type { Session } from '../../store/session.js';

/** A tab that is behind must not carry these out on its old game. */
const NEEDS_NEWEST_GAME: readonly CommandType[] = [
  'move',
  'undo',
  'pause',
  'resume',
  'new',
  'assist',
  'take-back',
  'refresh',
];

/** The player aimed it at the board that was on screen. */
const isAimed = (command: Command): boolean =>
  command.type === 'undo' || (command.type === 'move' && command.source !== 'api');

/** The head of the game on the board, if another page has changed it since this one last looked. */
export function newerHead({ error, round: { setup } }: Session, storage: GameStorage): Head | null {
  const stored = storage.gameIn(setup.slot);
  const head = error ? null : stored.head;
  return head && isOnBoard(head, setup) && !stored.isKnown(head) ? head : null;
}

function newerRound({ session, services }: GameStore, storage: GameStorage): Replacement | null {
  const head = newerHead(session, storage);
  if (!head) return null;
  const { setup } = session.round;
  const stored = storage.gameIn(setup.slot);
  try {
    const game = replayLog(storage.entries, stored.name, head, services);
    const saved = roundFrom(head, game, setup, storage);
    stored.know(head, saved.round);
    // The mode belongs to the tab, where the player can see it.
    return { ...saved, mode: null, by: 'saved' };
  } catch {
    // The other tab may be halfway through writing it.
    return null;
  }
}

export const catchingUp =
  (store: GameStore, storage: GameStorage): Middleware =>
  (command, run) => {
    const next = NEEDS_NEWEST_GAME.includes(command.type) ? newerRound(store, storage) : null;
    const wasBehind = next !== null && run({ type: 'replace', next });
    return !(wasBehind && isAimed(command)) && run(command);
  };
