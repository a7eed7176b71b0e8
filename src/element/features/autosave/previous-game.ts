// Keeps the game that New Game replaced, so that it can be had back after a reload too.
import { Game } from '../../../engine/game.js';
import type { Snapshot } from '../../../engine/types.js';
import { isRecord } from '../../../engine/values.js';
import { dayOf, setupOn } from '../../daily/schedule.js';
import { dayAtEndOf } from '../../shared/daily/kept-days.js';
import { shapeOf } from '../../shared/records/checks.js';
import { isBoolean, isText, optional, parserOf } from '../../storage/checks.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { gameName } from '../../storage/names.js';
import { roundToStore } from '../../storage/recorder.js';
import {
  describeRound,
  ROUND_CHECKS,
  roundFrom,
  type StoredRound,
} from '../../storage/stored-round.js';
import type { GameStore } from '../../store/game-store.js';
import type { SavedRound } from '../../store/round.js';
import type { Session } from '../../store/session.js';
import type { PageOptions } from '../../store/setup.js';

interface StoredPrevious {
  origin: StoredRound;
  choice: PageOptions | null;
  snapshot: Snapshot;
  /** It was paused before it was replaced. Its snapshot always is. */
  paused?: boolean;
  /** The seed of the game that took its place. */
  replacedBy: string;
}

export const parsePrevious = parserOf<StoredPrevious>({
  origin: shapeOf(ROUND_CHECKS),
  choice: optional(isRecord),
  snapshot: isRecord,
  paused: optional(isBoolean),
  replacedBy: isText,
});

/** Beside the head of this name. */
export const previousName = (game: string): string => `${game}-previous`;

/** Once there is a copy of the replaced game, the new one takes its slot. */
export function savePrevious(storage: GameStorage, session: Session): void {
  const { entries } = storage;
  const { previous, round, game } = session;
  const stored = storage.gameIn(round.setup.slot);
  const name = previousName(stored.name);
  if (!previous) {
    // Reading first protects a newer release's entry.
    if (entries.read(name, () => true)) entries.setText(name, null);
    return;
  }
  const entry: StoredPrevious = {
    origin: describeRound(previous),
    choice: previous.round.setup.choice,
    snapshot: previous.round.game.save(),
    paused: previous.paused,
    replacedBy: game.dealSeed,
  };
  if (entries.insist(() => entries.write(name, entry))) stored.save(roundToStore(session));
}

export function readPrevious(
  storage: GameStorage,
  { session, services }: GameStore,
): SavedRound | null {
  const { page, round } = session;
  return storage.entries.read(previousName(gameName(round.setup.slot)), (fields) => {
    const { origin, choice, snapshot, paused = false, replacedBy } = parsePrevious(fields);
    if (round.game.state.status !== 'ready' || replacedBy !== round.game.dealSeed) return null;
    const day = dayOf(round.setup) && dayAtEndOf(origin.signature);
    const setup = day ? setupOn(page, day) : page.schedule.next(page, choice);
    return { ...roundFrom(origin, Game.restore(snapshot, services), setup, storage), paused };
  });
}
