// The words of the menu that the summary has too.
export const PANEL_ENGLISH = {
  close: 'Close',
  playAgain: 'Play this board again',
  streak: 'Streak',
  dayStreak: 'Day streak',
  bestTime: 'Best time',
};
