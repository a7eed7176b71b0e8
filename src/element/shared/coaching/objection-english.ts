export const OBJECTION_ENGLISH = {
  refusedMine: { spam: 'Not played: that is a can', classic: 'Not played: that is a mine' },
  refusedSafe: 'Not played: that cell is safe',
  refusedGuess: 'Not played: that is a guess',
  refusedChord: 'Not played: a flag is wrong',
  refusedRisk: 'Not played: that is a bad guess',
  whyUnknown: {
    spam: 'The numbers do not settle this cell yet: it has a {percent}% chance of a can.',
    classic: 'The numbers do not settle this cell yet: it has a {percent}% chance of a mine.',
  },
  lookElsewhere: 'Another cell is certainly safe.',
};
