export const SHARE_ENGLISH = {
  gameName: { spam: 'Spamsweeper', classic: 'Minesweeper' },
  shareWon: 'Won in {time}',
  shareWonUntimed: 'Won',
  shareLost: 'Lost after {time}',
  shareUnfinished: 'Not finished',
  shareAssisted: 'With help',
  shareAgain: 'Played again',
  shareGuesses: { one: '{count} guess', other: '{count} guesses' },
  shareMistakes: { one: '{count} mistake', other: '{count} mistakes' },
  // {some} is one of the last two.
  shareAtLeast: 'At least {some}',
  shared: 'Shared.',
  notShared: 'Nothing was shared. Copy the result instead.',
  copied: 'Copied to the clipboard.',
  copyThis: 'Copy this to share it',
};
