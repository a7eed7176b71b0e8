import fc from 'fast-check';
import { minesAround } from '../engine/model.js';
import { boards } from '../support/generators.js';

/** Positions that some layout fits, small enough for brute force. Flags may be wrong. */
export const positions = fc
  .tuple(boards(5), fc.array(fc.noBias(fc.nat(9)), { minLength: 25, maxLength: 25 }))
  .map(([board, dice]) => ({
    mines: board.join('').replaceAll('.', '').length,
    view: board.map((text, row) =>
      text.replace(/./g, (cell, column) => {
        const die = dice[row * 5 + column];
        if (cell === '*') return '?????FFSSS'[die];
        return die < 6 ? minesAround(board, row, column) : '???F'[die - 6];
      }),
    ),
  }))
  .filter(({ view }) => view.join('').replace(/[^?F]/g, '').length <= 10);
