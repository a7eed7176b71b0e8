export const DAILY_ENGLISH = {
  attempt: 'Attempt {count}',
  newDay: 'Today’s puzzle',
  newDayReady: 'A new daily puzzle is ready.',
  finishYesterday: 'Finish yesterday’s',
  yesterdayOpen: 'Yesterday’s puzzle is unfinished. Win it today, and it counts for your streak.',
  nextPuzzle: 'Next puzzle in {time}',
  restartTitle: 'Start again?',
  restartLoses: 'Only your first attempt at a day counts. If you start again, it counts as lost.',
  restartEndsStreak: {
    one: 'That ends your streak of {count} day.',
    other: 'That ends your streak of {count} days.',
  },
  restartReminder: 'A move on this board counts your first attempt as lost.',
  restartKeep: 'Keep playing',
  restartAnyway: 'Start again',
};
