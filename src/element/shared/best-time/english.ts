export const BEST_TIME_ENGLISH = {
  record: 'A new best time!',
  best: 'Best time: {time}.',
  noRecordAgain: 'A board played again sets no best time.',
  noRecord: 'A game with help sets no best time.',
};
