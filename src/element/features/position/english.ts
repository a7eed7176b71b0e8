export const POSITION_ENGLISH = {
  madeUp: {
    spam: 'The hidden cans are made up: they fit the numbers, but the real game may differ.',
    classic: 'The hidden mines are made up: they fit the numbers, but the real game may differ.',
  },
};
