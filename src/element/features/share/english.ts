export const SHARE_ENGLISH = {
  gameName: { spam: 'Spamsweeper', classic: 'Minesweeper' },
  shareWon: 'Won in {time}',
  shareLost: 'Lost after {time}',
  shareUnfinished: 'Not finished',
  shareAssisted: 'With help',
  shared: 'Shared.',
  copied: 'Copied to the clipboard.',
  copyThis: 'Copy this to share it',
};
