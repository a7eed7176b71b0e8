export const SUMMARY_ENGLISH = {
  summary: 'Summary',
  guesses: 'Guesses',
  copy: 'Copy',
  dayResult: 'Your first attempt counts: {result}',
  yesterdayOpen: 'Yesterday’s puzzle is unfinished. Win it today, and it counts for your streak.',
  pastPuzzles: 'Past puzzles',
};
