import type { Move } from '../../engine/types.js';
import type { GameStore } from '../store/game-store.js';
import type { ControlName, MoveSource } from '../store/types.js';
import type { CardView } from '../view/card-view.js';
import { isLocked } from '../view/form-field.js';

/** Something that may act in place of what the player does. */
export interface Interceptor {
  /** Undefined lets the move pass. Otherwise it says whether anything has changed at once. */
  move?: (move: Move, source: MoveSource) => boolean | undefined;
  /** True keeps the control from acting, until `proceed` is called. */
  control?: (name: ControlName, proceed: () => void) => boolean;
}

export interface PlayerInput {
  store: GameStore;
  /** The one added last is asked first. */
  interceptors: Set<Interceptor>;
}

/** Plays a move that the player made on the board. Returns whether it changed anything at once. */
export function playByHand(view: CardView & PlayerInput, move: Move, source: MoveSource): boolean {
  const { store, interceptors } = view;
  if (isLocked(view)) return false;
  for (const interceptor of [...interceptors].reverse()) {
    const changed = interceptor.move?.(move, source);
    if (changed !== undefined) return changed;
  }
  return store.dispatch({ type: 'move', move, source });
}
