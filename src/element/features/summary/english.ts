export const SUMMARY_ENGLISH = {
  summary: 'Summary',
  speed: '3BV/s',
  guesses: 'Guesses',
  forgivenCount: { one: '{count} guess was forgiven.', other: '{count} guesses were forgiven.' },
  copy: 'Copy',
  dayResult: 'Your first attempt counts: {result}',
  pastPuzzles: 'Past puzzles',
};
