// What can be put on a cell of a position.
import type { Cell } from 'spam-sweeper/engine';

export const HIDDEN = '?';

export interface Face {
  name: string;
  /** What is drawn. */
  sign: string;
  className: string;
  /** As `KeyboardEvent.key` names them, in lower case. */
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
  [...FACES].find(([, { keys }]) => keys.includes(key.toLowerCase()))?.[0];

export const withCell = (view: string[], { row, column }: Cell, symbol: string): string[] =>
  view.with(row, view[row].slice(0, column) + symbol + view[row].slice(column + 1));
