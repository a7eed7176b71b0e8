// Our share code: `ss1-` or `ss2-`, then base64url digits.
//
//   rules, rows, columns | layout | marks: how many, then gap and kind of each
//   | moves: how many, then cell with action, and time, of each | check digits
//
// The layout has six cells a digit. Every other number has five bits a digit, lowest first, and
// the sixth bit says that more follow.
//
// Version 2, which is the one written, has one more number before the rules: 1 for an assisted game.
import { BASE64_URL, packLayout } from '../engine/bits.js';
import type { Game } from '../engine/game.js';
import { packMoves } from '../engine/moves.js';
import { Random } from '../engine/random.js';
import { RULES } from '../engine/settings.js';
import { startingBoard } from './starting-board.js';

export const MARKS = '+_!w';
export const CHECK_LENGTH = 3;

/** Catches a code that was cut short or mistyped. */
export function checkDigits(body: string): string {
  const digest = new Random(body);
  return Array.from({ length: CHECK_LENGTH }, () => BASE64_URL[digest.below(64)]).join('');
}

function digitsOf(value: number): string {
  const rest = Math.floor(value / 32);
  return rest ? BASE64_URL[32 + (value % 32)] + digitsOf(rest) : BASE64_URL[value];
}

/** For a game that has its layout. */
export function encodeGame(game: Game): string {
  const board = startingBoard(game);
  const { rules, rows, columns, assisted } = game.state;
  const marks: number[] = [];
  let previous = 0;
  for (const { 0: mark, index } of board.join('').matchAll(/[+_!w]/g)) {
    marks.push((index - previous) * MARKS.length + MARKS.indexOf(mark));
    previous = index;
  }
  const { moves } = game;
  const body =
    [assisted ? 1 : 0, RULES.indexOf(rules), rows, columns].map(digitsOf).join('') +
    packLayout(board) +
    [marks.length].concat(marks, moves.length, packMoves(moves, columns)).map(digitsOf).join('');
  return `ss2-${body}${checkDigits(body)}`;
}
