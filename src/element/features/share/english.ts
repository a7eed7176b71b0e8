export const SHARE_ENGLISH = {
  gameName: { spam: 'Spamsweeper', classic: 'Minesweeper' },
  shareBoard: {
    spam: { one: '{rows} × {columns}, {count} can', other: '{rows} × {columns}, {count} cans' },
    classic: {
      one: '{rows} × {columns}, {count} mine',
      other: '{rows} × {columns}, {count} mines',
    },
  },
  shareWon: 'Won in {time}',
  shareLost: 'Lost after {time}',
  shareUnfinished: 'Not finished',
  shareAssisted: 'With help',
  shared: 'Shared.',
  copied: 'Copied to the clipboard.',
  copyThis: 'Copy this to share it',
};
