export const MAX_SIDE = 1000;

/** Of a board as text: ten characters for each cell, which leaves room for quotes and padding. */
export const MAX_GRID_TEXT = 10 * MAX_SIDE * MAX_SIDE;

/** Twice what clearing the largest board one cell at a time takes. */
export const MAX_MOVES = 2_000_000;

/** About 30 years, which keeps every sum of times an exact integer. */
export const MAX_TIME_MS = 1e12;
