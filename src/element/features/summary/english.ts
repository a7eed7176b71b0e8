export const SUMMARY_ENGLISH = {
  summary: 'Summary',
  guesses: 'Guesses',
};
