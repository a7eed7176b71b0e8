// Holds the player's moves against the position before they are played.
import type { GameReader } from '../../../engine/reader.js';
import type { Move } from '../../../engine/types.js';
import type { FeatureHost } from '../../shared/host.js';
import { reportingErrors } from '../../shared/work.js';
import { isForgiving } from '../../store/round.js';
import type { MoveSource } from '../../store/types.js';
import { playForgiving } from './forgiving.js';
import { replaceInstructions } from './instructions.js';
import { refuser } from './practice.js';

export { styles } from '../../shared/coaching/marks.js';

export function create(host: FeatureHost): {
  attempt(game: GameReader, move: Move, source: MoveSource): Promise<void>;
} {
  const { store } = host;
  const refuses = refuser(host);
  /** Moves are checked one at a time, in the order made. */
  let queue: Promise<unknown> = Promise.resolve();
  replaceInstructions(host);

  async function check(game: GameReader, move: Move, source: MoveSource): Promise<void> {
    if (!store.holds(game)) return;
    if (store.session.page.practice && (await refuses(move, source))) return;
    if (isForgiving(store.session.round)) await playForgiving(host, move, source);
    else store.dispatch({ type: 'move', move, source });
  }

  return {
    attempt(game, move, source) {
      const checked = queue.then(() => reportingErrors(store, () => check(game, move, source)));
      queue = checked.catch(() => undefined);
      return checked;
    },
  };
}
