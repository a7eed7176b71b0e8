// What load() and shareCode() need from the formats.
import { Game } from '../../../engine/game.js';
import type { Snapshot } from '../../../engine/types.js';
import { present } from '../../../engine/values.js';
import { writeCode } from '../../../formats/code.js';
import { readGame } from '../../../formats/read.js';
import { gameOf } from '../../../formats/recorded.js';
import type { GameInput } from '../../../formats/types.js';
import type { FeatureHost } from '../types.js';
import { safeStartOf, startingAt } from './safe-start.js';

interface Files {
  /** Does nothing if `signal` has aborted, as it does when a game starts while this code loads. */
  load(input: GameInput, signal: AbortSignal): void;
  shareCode(snapshot: Snapshot): Promise<string>;
}

export const create = ({ store, makeLayout }: FeatureHost): Files => ({
  load(input, signal) {
    const { round, services } = store.sync();
    const recorded = readGame(input);
    const game = gameOf(recorded, recorded.rules ?? round.setup.settings.rules, services);
    if (!signal.aborted) store.dispatch({ type: 'load', game });
  },

  async shareCode(snapshot) {
    let layout: string[] | undefined;
    const game = Game.restore(snapshot, { deal: () => present(layout) });
    const start = game.state.start ?? safeStartOf(game);
    if (!start) return writeCode(game);
    if (game.awaitsDeal) layout = await makeLayout(game, start);
    return writeCode(game.state.start ? game : startingAt(game, start));
  },
});
