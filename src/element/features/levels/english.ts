// The names of boards and grades, which a shared result uses too.
export const LEVELS_ENGLISH = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
  random: 'Random',
  noGuess: 'No guessing',
  easy: 'No guessing, easy',
  medium: 'No guessing, medium',
  hard: 'No guessing, hard',
};
