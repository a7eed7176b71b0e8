import { overflows } from '../../view/board-window.js';

/** A lower strip of the board shows nothing of use. */
const LEAST_BOARD_HEIGHT = 48;

/** What the page has put in a slot matters more than the finished board. */
export function makeRoomForSlot(frame: HTMLElement): void {
  const slotted = frame.querySelector('.slotted');
  const board = frame.querySelector('[part=board]');
  if (!slotted || !board) return;
  if (overflows(slotted)) frame.classList.remove('side');
  frame.classList.toggle('slot-only', board.clientHeight < LEAST_BOARD_HEIGHT && overflows(board));
}
