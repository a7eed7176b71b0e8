import type { Cell } from '../../engine/types.js';
import type { Intent } from './types.js';

/** Where a key sends the cursor, which may be off the board, or what it does there. */
export type KeyCommand = Cell | Intent | 'mode';

/** Undefined for a key that belongs to the host page or the browser. */
export function commandFor(
  event: KeyboardEvent,
  { row, column }: Cell,
  rowsPerPage: () => number,
): KeyCommand | undefined {
  const { key, code } = event;
  if (event.altKey || event.metaKey) return undefined;
  if (event.ctrlKey) {
    if (key === 'Home') return { row: 0, column: 0 };
    return key === 'End' ? { row: Infinity, column: Infinity } : undefined;
  }
  // A layout with no Latin letters still has the key where F would be.
  if (key === 'f' || key === 'F' || (code === 'KeyF' && key > '\u0370')) return 'flag';
  switch (key) {
    case 'Enter':
      return event.shiftKey ? 'flag' : 'primary';
    case ' ':
      return 'mode';
    case 'ArrowUp':
      return { row: row - 1, column };
    case 'ArrowDown':
      return { row: row + 1, column };
    case 'ArrowLeft':
      return { row, column: column - 1 };
    case 'ArrowRight':
      return { row, column: column + 1 };
    case 'Home':
      return { row, column: 0 };
    case 'End':
      return { row, column: Infinity };
    case 'PageUp':
      return { row: row - rowsPerPage(), column };
    case 'PageDown':
      return { row: row + rowsPerPage(), column };
    default:
      return undefined;
  }
}
