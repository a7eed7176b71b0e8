export const SUMMARY_ENGLISH = {
  summary: 'Summary',
  guesses: 'Guesses',
  copy: 'Copy',
  dayResult: 'First attempt: {result}',
  nextPuzzle: 'Next puzzle in {time}',
  pastPuzzles: 'Past puzzles',
};
