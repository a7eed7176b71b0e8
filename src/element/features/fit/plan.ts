// Chooses how a board and its controls share a box.

/** Larger boards are not drawn whole, and are never turned. */
const MOST_TURNED_CELLS = 1024;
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

export function plan(room: Room, rows: number, columns: number): Plan {
  const spaceFor = (side: boolean): [width: number, height: number] =>
    side
      ? [room.width - room.sideWidth, room.height]
      : [room.width, room.height - room.stackedHeight];
  const option = (side: boolean, turned: boolean): Plan => {
    const [width, height] = spaceFor(side);
    const [across, down] = turned ? [rows, columns] : [columns, rows];
    return {
      cell: Math.floor(
        Math.min(width / across, height / down, Math.max(room.largest, room.smallest)),
      ),
      side,
      turned,
    };
  };
  for (const turned of rows * columns <= MOST_TURNED_CELLS ? [false, true] : [false]) {
    const [stacked, beside] = [option(false, turned), option(true, turned)];
    const prefersSide = stacked.cell < room.smallest || beside.cell > stacked.cell * SIDE_GAIN;
    const best = prefersSide ? beside : stacked;
    if (best.cell >= room.smallest) return best;
  }
  const cellsShown = (side: boolean): number => {
    const [width, height] = spaceFor(side);
    return Math.min(width / room.smallest, columns) * Math.min(height / room.smallest, rows);
  };
  return {
    cell: room.smallest,
    side: room.width > room.height && cellsShown(true) > cellsShown(false) * SIDE_GAIN,
    turned: false,
    scrolls: true,
  };
}
