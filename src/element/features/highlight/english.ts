export const HIGHLIGHT_ENGLISH = {
  markHighlight: '{state}, highlighted',
};
