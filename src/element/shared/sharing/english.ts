export const SHARE_ENGLISH = {
  gameName: { spam: 'Spamsweeper', classic: 'Minesweeper' },
  shareWon: 'Won in {time}',
  shareWonUntimed: 'Won',
  shareLost: 'Lost after {time}',
  shareUnfinished: 'Not finished',
  shareAssisted: 'With help',
  shared: 'Shared.',
  notShared: 'Nothing was shared. Copy the result instead.',
  copied: 'Copied to the clipboard.',
  copyThis: 'Copy this to share it',
};
