/** Line drawings, for when the labels do not fit. */
export const PATHS = {
  share: 'M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7',
  percent: 'M19 5 5 19M7 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4m10 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  pause: 'M8.5 5v14m7-14v14',
  play: 'M8 5v14l11-7z',
  lines: 'M4 6h16M4 12h16M4 18h16',
  repeat: 'm17 3 3 3-3 3m3-3H9a5 5 0 0 0-5 5m3 10-3-3 3-3m-3 3h11a5 5 0 0 0 5-5',
};
