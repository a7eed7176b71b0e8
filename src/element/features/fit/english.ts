export const FIT_ENGLISH = {
  // Beside `mode`, on the button that shows both.
  openMode: 'Open',
  hideMessage: 'Hide this message',
};
