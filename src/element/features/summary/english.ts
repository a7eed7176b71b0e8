export const SUMMARY_ENGLISH = {
  summary: 'Summary',
  guesses: 'Guesses',
  copy: 'Copy',
  dayResult: 'Your first attempt counts: {result}',
  pastPuzzles: 'Past puzzles',
};
