// What load() and shareCode() need from the formats.
import { Game } from '../../../engine/game.js';
import type { Snapshot } from '../../../engine/types.js';
import { writeCode } from '../../../formats/code.js';
import { readGame } from '../../../formats/read.js';
import { gameOf } from '../../../formats/recorded.js';
import type { GameInput } from '../../../formats/types.js';
import type { FeatureHost } from '../types.js';

interface Files {
  /** Does nothing if `signal` has aborted, as it does when a game starts while this code loads. */
  load(input: GameInput, signal: AbortSignal): void;
  shareCode(snapshot: Snapshot): Promise<string>;
}

export const create = ({ store, makeLayout }: FeatureHost): Files => ({
  load(input, signal) {
    const { config, services } = store.sync();
    if (config.error) throw config.error;
    const recorded = readGame(input);
    const game = gameOf(recorded, recorded.rules ?? config.board!.rules, services);
    if (!signal.aborted) store.dispatch({ type: 'load', game });
  },

  async shareCode(snapshot) {
    let layout: string[] | undefined;
    const game = Game.restore(snapshot, { deal: () => layout! });
    const { start } = game.state;
    if (game.awaitsDeal && start) layout = await makeLayout(game, start);
    return writeCode(game);
  },
});
