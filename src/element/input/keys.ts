import type { Cell } from '../../engine/types.js';

/** A key that does what this control does. */
export type ControlKey = 'mode' | 'hint' | 'pause' | 'undo' | 'new' | 'new-after-end';
/** A key that plays a cell. `flag-at-mouse` is `flag` while the mouse points at none. */
export type MoveKey = 'primary' | 'flag' | 'flag-at-mouse';
/** A key that tells about the board. */
export type InfoKey = 'around' | 'next' | 'previous' | 'totals' | 'help';
/** Rows and columns to move by, on screen. The cursor stops at the edge. */
export type Offset = Cell;
export type KeyCommand = Offset | ControlKey | InfoKey | MoveKey;

export const isMoveKey = (command: KeyCommand): command is MoveKey =>
  command === 'primary' || command === 'flag' || command === 'flag-at-mouse';

const FAR = 1e6;
const by = (row: number, column: number): Offset => ({ row, column });

const COMMANDS: Partial<Record<string, KeyCommand>> = {
  arrowup: by(-1, 0),
  arrowdown: by(1, 0),
  arrowleft: by(0, -1),
  arrowright: by(0, 1),
  home: by(0, -FAR),
  end: by(0, FAR),
  enter: 'primary',
  f: 'flag-at-mouse',
  ' ': 'mode',
  h: 'hint',
  p: 'pause',
  f2: 'new',
  n: 'new-after-end',
  a: 'around',
  j: 'next',
  t: 'totals',
  '?': 'help',
};
const WITH_SHIFT: typeof COMMANDS = { enter: 'flag', j: 'previous' };
const WITH_CONTROL: typeof COMMANDS = { home: by(-FAR, -FAR), end: by(FAR, FAR) };

/** Greek is the first script after the Latin ones. */
const FIRST_NON_LATIN = '\u0370';

/** A layout with no Latin letters still has the keys where those would be. Autofill sends no key. */
function nameOf({ key = '', code = '', shiftKey }: Partial<KeyboardEvent>): string {
  if (key <= FIRST_NON_LATIN) return key.toLowerCase();
  if (code === 'Slash' && shiftKey) return '?';
  return /^Key(.)/.exec(code)?.[1].toLowerCase() ?? key;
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
    return metaKey ? undefined : WITH_CONTROL[name];
  }
  if (name === 'pageup') return by(-rowsPerPage(), 0);
  if (name === 'pagedown') return by(rowsPerPage(), 0);
  return (shiftKey ? WITH_SHIFT[name] : undefined) ?? COMMANDS[name];
}
