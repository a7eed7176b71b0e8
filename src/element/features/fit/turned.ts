import type { BoardWindow, Orientation } from '../../view/board-window.js';

/** A quarter turn clockwise, which puts row 0 on the right. */
export const turnedIn = (boardWindow: BoardWindow): Orientation => ({
  offsetOf: ({ row, column }) => ({ top: column, left: boardWindow.size.rows - 1 - row }),
  areaOf(columns, [left, right]) {
    const { rows } = boardWindow.size;
    return { rows: [rows - right, rows - left], columns };
  },
  stepOf: ({ row, column }) => ({ row: -column, column: row }),
});
