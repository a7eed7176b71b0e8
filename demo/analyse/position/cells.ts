// What can be put on a cell of a position.
import type { Cell } from 'spam-sweeper/engine';

export const HIDDEN = '?';

export interface Face {
  name: string;
  /** What is drawn. */
  sign: string;
  className: string;
  /** As `keyOf` names them. */
  keys: string[];
}

const numberFace = (count: string): [string, Face] => [
  count,
  { name: count, sign: count, className: `open-${count}`, keys: [count] },
];

/** By view text, in the order of the palette. */
export const FACES = new Map<string, Face>([
  [
    HIDDEN,
    { name: 'Hidden', sign: '', className: 'closed', keys: ['?', 'h', 'delete', 'backspace'] },
  ],
  ['0', { name: 'Empty', sign: '', className: 'open-0', keys: ['0'] }],
  ...['1', '2', '3', '4', '5', '6', '7', '8'].map(numberFace),
  ['F', { name: 'Flag', sign: '⚑', className: 'flagged', keys: ['f'] }],
  ['S', { name: 'Defused can', sign: 'S', className: 'flagged', keys: ['s'] }],
]);

export const symbolForKey = (key: string): string | undefined =>
  [...FACES].find(([, { keys }]) => keys.includes(key))?.[0];

export function withCells(view: string[], cells: Cell[], symbol: string): string[] {
  const rows = [...view];
  for (const { row, column } of cells)
    rows[row] = rows[row].slice(0, column) + symbol + rows[row].slice(column + 1);
  return rows;
}

export const isAt = (cell: Cell, other: Cell | null | undefined): boolean =>
  cell.row === other?.row && cell.column === other.column;

/** As a player counts, from 1. */
export const placeText = ({ row, column }: Cell): string => `row ${row + 1}, column ${column + 1}`;
