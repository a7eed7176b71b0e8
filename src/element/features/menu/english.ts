export const MENU_ENGLISH = {
  menuBoard: 'New board',
  menuSize: 'Size',
  ownBoard: 'This page’s board',
  custom: 'Custom',
  rows: 'Rows',
  columns: 'Columns',
  mines: { spam: 'Cans', classic: 'Mines' },
  menuKind: 'Kind',
  startBoard: 'Start',
  playAgain: 'Start this board again',

  menuRecords: 'Statistics',
  played: 'Played',
  wins: 'Won',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTime: 'Best time',
  chart: 'Recent winning times, oldest first: {times}',
  chartCaption: 'Recent winning times. The longest is {time}.',
  noWins: 'Your winning times will show here.',

  menuCells: 'Cell size',
  usualCells: 'As on this page',
  cellsOf: 'At least {count} pixels',

  menuHelp: 'How to play',
  helpChord: {
    spam: 'When a number has all its cans defused, choose it to open its other neighbours.',
    classic: 'When a number has all its flags, choose it to open its other neighbours.',
  },
  helpBbbv: '3BV is the fewest plain clicks that open the whole board.',
  helpEfficiency: 'Efficiency is the 3BV that you solved, divided by your clicks.',
};
