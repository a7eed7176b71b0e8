export const PANEL_ENGLISH = {
  close: 'Close',
};
