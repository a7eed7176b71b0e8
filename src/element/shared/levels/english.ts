// The names of boards and grades.
import { inBothRules } from '../../text/both-rules.js';

export const LEVELS_ENGLISH = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  expert: 'Expert',
  dailyPuzzle: 'Daily puzzle',
  setPuzzle: 'Puzzle',
  shareBoard: inBothRules({
    one: '{rows} × {columns}, {count} can',
    other: '{rows} × {columns}, {count} cans',
  }),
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
