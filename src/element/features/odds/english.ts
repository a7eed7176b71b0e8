export const ODDS_ENGLISH = {
  markOdds: '{state}, {percent}% risk',
  oddsValue: '{percent}%',
  oddsShown: 'The odds are on',
  oddsHelp: {
    spam: 'Each hidden cell shows its exact chance of a can.',
    classic: 'Each hidden cell shows its exact chance of a mine.',
  },
  oddsLater: 'They appear after the first reveal, which is safe.',
  oddsOff: 'The odds are off.',
};
