// Chooses how a board and its controls share a box.
import { WHOLE_BOARD_CELLS } from '../../view/board-window.js';

/** The controls move beside the board only for cells this much larger. */
const SIDE_GAIN = 1.12;

export interface Room {
  /** Inside the frame's padding. */
  width: number;
  height: number;
  /** What the toolbar and the message take above and below the board, gaps included. */
  stackedHeight: number;
  /** What they take beside it. */
  sideWidth: number;
  smallest: number;
  largest: number;
}

export interface Plan {
  cell: number;
  side: boolean;
  turned: boolean;
  scrolls?: true;
}

type Arrangement = Pick<Plan, 'side' | 'turned'>;

function spaceIn(room: Room, { side }: Pick<Plan, 'side'>): { width: number; height: number } {
  return side
    ? { width: room.width - room.sideWidth, height: room.height }
    : { width: room.width, height: room.height - room.stackedHeight };
}

export function plan(room: Room, rows: number, columns: number): Plan {
  const option = (arrangement: Arrangement): Plan => {
    const { width, height } = spaceIn(room, arrangement);
    const [across, down] = arrangement.turned ? [rows, columns] : [columns, rows];
    const largest = Math.max(room.largest, room.smallest);
    return { ...arrangement, cell: Math.floor(Math.min(width / across, height / down, largest)) };
  };
  // A board that is not drawn whole is never turned.
  for (const turned of rows * columns <= WHOLE_BOARD_CELLS ? [false, true] : [false]) {
    const stacked = option({ side: false, turned });
    const beside = option({ side: true, turned });
    const prefersSide = stacked.cell < room.smallest || beside.cell > stacked.cell * SIDE_GAIN;
    const best = prefersSide ? beside : stacked;
    if (best.cell >= room.smallest) return best;
  }
  const cellsShown = (arrangement: Pick<Plan, 'side'>): number => {
    const { width, height } = spaceIn(room, arrangement);
    return Math.min(width / room.smallest, columns) * Math.min(height / room.smallest, rows);
  };
  const gainsBySide = cellsShown({ side: true }) > cellsShown({ side: false }) * SIDE_GAIN;
  return {
    cell: room.smallest,
    side: room.width > room.height && gainsBySide,
    turned: false,
    scrolls: true,
  };
}
