export const SUMMARY_ENGLISH = {
  summary: 'Summary',
  speed: '3BV/s',
  guesses: 'Guesses',
  copy: 'Copy',
  dayResult: 'Your first attempt counts: {result}',
  pastPuzzles: 'Past puzzles',
};
