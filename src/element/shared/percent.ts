/** Never 0 or 100 unless it is exactly that. */
export const percentOf = (share: number): number =>
  share % 1 === 0 ? share * 100 : Math.min(99, Math.max(1, Math.round(share * 100)));
