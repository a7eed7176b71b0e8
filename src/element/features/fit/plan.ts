// Chooses how a board and its controls share a box.

/** The controls move beside the board, or the board is turned, only for this much of a gain. */
const CLEAR_GAIN = 1.12;

/** Above a board that scrolls, for the rows and columns in view. As in fit.css. */
export const LABEL_HEIGHT = 8;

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
  /** Whether the board may be upright, and whether turned. */
  turnings: boolean[];
}

export interface Plan {
  cell: number;
  side: boolean;
  turned: boolean;
  scrolls: boolean;
}

export interface Size {
  rows: number;
  columns: number;
}

type Arrangement = Pick<Plan, 'side' | 'turned'>;

/** The board's rows and columns as they lie on screen. */
export const onScreen = ({ rows, columns }: Size, { turned }: Pick<Plan, 'turned'>): Size =>
  turned ? { rows: columns, columns: rows } : { rows, columns };

export function spaceIn(room: Room, { side }: Arrangement): { width: number; height: number } {
  return side
    ? { width: Math.max(0, room.width - room.sideWidth), height: room.height }
    : { width: room.width, height: Math.max(0, room.height - room.stackedHeight) };
}

function wholeBoard(room: Room, size: Size): Plan | undefined {
  const option = (arrangement: Arrangement): Plan => {
    const { width, height } = spaceIn(room, arrangement);
    const { rows, columns } = onScreen(size, arrangement);
    const largest = Math.max(room.largest, room.smallest);
    const cell = Math.floor(Math.min(width / columns, height / rows, largest));
    return { ...arrangement, cell, scrolls: false };
  };
  const options = room.turnings.map((turned) => {
    const stacked = option({ side: false, turned });
    const beside = option({ side: true, turned });
    const prefersSide = stacked.cell < room.smallest || beside.cell > stacked.cell * CLEAR_GAIN;
    return prefersSide ? beside : stacked;
  });
  return options.find(({ cell }) => cell >= room.smallest);
}

function mostOfBoard(room: Room, size: Size): Plan {
  const cellsShown = (arrangement: Arrangement): number => {
    const { width, height } = spaceIn(room, arrangement);
    const { rows, columns } = onScreen(size, arrangement);
    return Math.min(width / room.smallest, columns) * Math.min(height / room.smallest, rows);
  };
  const better = (usual: Arrangement, other: Arrangement): Arrangement =>
    cellsShown(other) > cellsShown(usual) * CLEAR_GAIN ? other : usual;
  const options = room.turnings.map((turned) =>
    better({ side: false, turned }, { side: room.width > room.height, turned }),
  );
  return { ...options.reduce(better), cell: room.smallest, scrolls: true };
}

export const plan = (room: Room, size: Size): Plan =>
  wholeBoard(room, size) ?? mostOfBoard(room, size);
