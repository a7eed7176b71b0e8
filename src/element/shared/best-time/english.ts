export const BEST_TIME_ENGLISH = {
  record: 'A new best time!',
  best: 'Best time: {time}.',
  noRecord: 'A game with help sets no best time.',
};
