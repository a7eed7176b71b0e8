// The names of boards and grades.
export const LEVELS_ENGLISH = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
  dailyPuzzle: 'Daily puzzle',
  setPuzzle: 'Puzzle',
  shareBoard: {
    spam: { one: '{rows} × {columns}, {count} can', other: '{rows} × {columns}, {count} cans' },
    classic: {
      one: '{rows} × {columns}, {count} mine',
      other: '{rows} × {columns}, {count} mines',
    },
  },
  rulesName: { spam: 'Spamsweeper', classic: 'Classic' },
  forgiving: 'Forgiving',
  noGuess: 'No guessing',
  easy: 'No guessing, easy',
  medium: 'No guessing, medium',
  hard: 'No guessing, hard',
  logicEasy: 'Easy',
  logicMedium: 'Medium',
  logicHard: 'Hard',
};
