// What load() and shareCode() need from the formats.
import { Game } from '../../../engine/game.js';
import type { Snapshot } from '../../../engine/types.js';
import { present } from '../../../engine/values.js';
import { writeCode } from '../../../formats/code.js';
import { readGame } from '../../../formats/read.js';
import { gameOf } from '../../../formats/recorded.js';
import type { GameInput, RecordedGame } from '../../../formats/types.js';
import type { FeatureHost } from '../../shared/host.js';
import type { Positions } from '../../shared/positions.js';
import type { GameStore } from '../../store/game-store.js';
import { newRound, replacement } from '../../store/round.js';
import { asSweeperError } from '../../store/sweeper-error.js';
import { safeStartOf, startingAt } from './safe-start.js';

interface Files {
  /** Does nothing if `signal` aborts first, as it does when another game starts. */
  load(input: GameInput, signal: AbortSignal, positions: () => Promise<Positions>): Promise<void>;
  shareCode(snapshot: Snapshot): Promise<string>;
}

/** Null for a position, which has no layout to read. */
function recordedIn(input: GameInput): RecordedGame | null {
  try {
    return readGame(input);
  } catch (error) {
    if (asSweeperError(error).subject === 'position') return null;
    throw error;
  }
}

function loader(store: GameStore): Files['load'] {
  let [asked, shown] = [0, 0];
  return async (input, signal, positions) => {
    const turn = ++asked;
    const { round } = store.sync();
    const recorded = recordedIn(input);
    const game = recorded
      ? gameOf(recorded, recorded.rules ?? round.setup.settings.rules, store.services)
      : await (await positions()).gameFor(input, signal);
    // A position takes time, so a later call may have finished first.
    if (!game || signal.aborted || turn < shown) return;
    shown = turn;
    const loaded = newRound(game, store.sync().round.setup, 'loaded');
    store.dispatch({ type: 'replace', next: replacement(loaded, 'load') });
  };
}

export const create = ({ store, makeLayout }: FeatureHost): Files => ({
  load: loader(store),

  async shareCode(snapshot) {
    let layout: string[] | undefined;
    const game = Game.restore(snapshot, { deal: () => present(layout) });
    const start = game.state.start ?? safeStartOf(game);
    if (!start) return writeCode(game);
    if (game.awaitsDeal) layout = await makeLayout(game, start);
    return writeCode(game.state.start ? game : startingAt(game, start));
  },
});
