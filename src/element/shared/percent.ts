/** Never 0 or 100 unless the cell is certain. */
export const percentOf = (risk: number): number =>
  risk % 1 === 0 ? risk * 100 : Math.min(99, Math.max(1, Math.round(risk * 100)));
