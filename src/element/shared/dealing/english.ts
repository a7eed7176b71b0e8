export const DEALING_ENGLISH = {
  dealFailed: {
    spam: 'No board that needs no guess was found. Try fewer cans or another cell.',
    classic: 'No board that needs no guess was found. Try fewer mines or another cell.',
  },
  noSuchBoard: {
    spam: 'No such board was found. Try another size or number of cans.',
    classic: 'No such board was found. Try another size or number of mines.',
  },
  dealInMiddle: 'No such board was found from that cell. Try one in the middle.',
  tooSparse: {
    spam: 'No such board was found. More cans would help.',
    classic: 'No such board was found. More mines would help.',
  },
};
