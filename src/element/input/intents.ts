import { isSameCell } from '../../engine/moves.js';
import { isOpen } from '../../engine/symbols.js';
import type { Action, Cell } from '../../engine/types.js';
import type { GameStore } from '../store/game-store.js';
import { stateOf } from '../store/session.js';
import type { Intent } from './types.js';

/** The move that a gesture makes on this cell, in the present mode. */
export function actionFor(store: GameStore, intent: Intent, cell: Cell): Action | null {
  const session = store.sync();
  const { game } = session;
  const state = stateOf(session);
  // The settings may have changed since this cell was drawn.
  if (!state || cell.row >= state.rows || cell.column >= state.columns) return null;
  if (intent === 'flag' || intent === 'chord') return intent;
  const open = isOpen(game.cell(cell.row, cell.column));
  if (intent === 'shifted') return open && state.rules === 'classic' ? 'chord' : 'flag';
  if (open) return 'chord';
  const start = game.awaitedStart;
  if (start && isSameCell(start, cell)) return 'reveal';
  return (state.mode === 'flag') === (intent === 'primary') ? 'flag' : 'reveal';
}
