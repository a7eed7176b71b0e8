import { isSameCell } from '../../engine/moves.js';
import { isOpen } from '../../engine/symbols.js';
import type { Action, Cell } from '../../engine/types.js';
import { shownGame, type CardView } from '../view/card-view.js';
import type { Intent } from './types.js';

/** The move that a gesture makes on this cell, in the present mode. */
export function actionFor(view: CardView, intent: Intent, cell: Cell): Action | null {
  const { error, mode } = view.store.sync();
  const game = shownGame(view);
  const { rows, columns, rules } = game.settings;
  // The settings may have changed since this cell was drawn.
  if (error || cell.row >= rows || cell.column >= columns) return null;
  if (intent === 'flag' || intent === 'chord') return intent;
  const open = isOpen(game.cell(cell.row, cell.column));
  if (intent === 'shifted') return open && rules === 'classic' ? 'chord' : 'flag';
  if (open) return 'chord';
  const start = game.awaitedStart;
  if (start && isSameCell(start, cell)) return 'reveal';
  return (mode === 'flag') === (intent === 'primary') ? 'flag' : 'reveal';
}
