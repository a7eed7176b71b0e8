import { inBothRules } from '../../text/both-rules.js';

export const ODDS_ENGLISH = {
  markOdds: '{state}, {percent}% risk',
  oddsValue: '{percent}%',
  oddsShown: 'The odds are on',
  oddsHelp: inBothRules('Each hidden cell shows its exact chance of a can.'),
  oddsLater: 'They appear after the first reveal, which is safe.',
  oddsOff: 'The odds are off.',
};
