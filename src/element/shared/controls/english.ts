// The labels of the controls that are off by default.
export const CONTROLS_ENGLISH = {
  odds: 'Odds',
  share: 'Share',
  menu: 'Menu',
  undo: 'Undo',
  pause: 'Pause',
  retry: 'Retry',
};
