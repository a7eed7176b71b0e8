export const FIT_ENGLISH = {
  // Beside `mode`, on the button that shows both.
  openMode: 'Reveal',
  hideMessage: 'Hide this message',
};
