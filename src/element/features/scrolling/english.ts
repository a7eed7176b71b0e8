export const EDGES_ENGLISH = {
  inView: 'Rows {top}–{bottom} · Columns {left}–{right}',
};
