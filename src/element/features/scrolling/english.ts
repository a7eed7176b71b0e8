export const SCROLLING_ENGLISH = {
  inView: 'Rows {top}–{bottom} · Columns {left}–{right}',
};
