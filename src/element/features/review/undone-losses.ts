import type { GameReader } from '../../../engine/reader.js';
import type { Move } from '../../../engine/types.js';
import type { GameStore } from '../../store/game-store.js';

const MOST_KEPT = 20;

type Moves = Required<Move>[];

/**
 * A game forgets the moves that are taken back, so its moves are noted at each loss. Gives the
 * function that lists those of the game on the board, but for a loss that stands.
 */
export function followLosses(store: GameStore): () => Moves[] {
  const losses = new WeakMap<GameReader, Moves[]>();
  const isLost = (): boolean => store.session.game.state.status === 'lost';
  const note = (): void => {
    if (!isLost()) return;
    const { game } = store.session;
    losses.set(game, [...(losses.get(game) ?? []), game.moves].slice(-MOST_KEPT));
  };
  note();
  store.subscribe(({ type }) => {
    if (type === 'move' || (type === 'replace' && !losses.has(store.session.game))) note();
  });
  return () => (losses.get(store.session.game) ?? []).slice(0, isLost() ? -1 : undefined);
}
