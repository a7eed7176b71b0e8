import type { Cell } from '../../engine/types.js';

/** A key that does what this control does. */
export type ControlKey = 'mode' | 'hint' | 'pause' | 'undo' | 'new';
/** A key that tells about the board. */
export type InfoKey = 'around' | 'next' | 'previous' | 'totals' | 'help';
/** Rows and columns to move by, on screen. The cursor stops at the edge. */
export type Step = Cell;
export type KeyCommand = Step | ControlKey | InfoKey | 'primary' | 'flag';

const FAR = 1e6;
const step = (row: number, column: number): Step => ({ row, column });

/** A layout with no Latin letters still has the keys where those would be. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (!(key > '\u0370')) return key?.toLowerCase();
  return code === 'Slash' && shiftKey ? '?' : (/^Key(.)/.exec(code)?.[1].toLowerCase() ?? key);
}

/** Undefined for a key that belongs to the host page or the browser. */
export function commandFor(
  event: KeyboardEvent,
  rowsPerPage: () => number,
): KeyCommand | undefined {
  const { altKey, ctrlKey, metaKey, shiftKey } = event;
  const name = nameOf(event);
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (name === 'z' && !shiftKey) return 'undo';
    return metaKey ? undefined : { home: step(-FAR, -FAR), end: step(FAR, FAR) }[name];
  }
  if (name === 'pageup' || name === 'pagedown')
    return step(name === 'pageup' ? -rowsPerPage() : rowsPerPage(), 0);
  const commands: Record<string, KeyCommand> = {
    arrowup: step(-1, 0),
    arrowdown: step(1, 0),
    arrowleft: step(0, -1),
    arrowright: step(0, 1),
    home: step(0, -FAR),
    end: step(0, FAR),
    enter: shiftKey ? 'flag' : 'primary',
    f: 'flag',
    ' ': 'mode',
    h: 'hint',
    p: 'pause',
    f2: 'new',
    a: 'around',
    j: shiftKey ? 'previous' : 'next',
    t: 'totals',
    '?': 'help',
  };
  return commands[name];
}
