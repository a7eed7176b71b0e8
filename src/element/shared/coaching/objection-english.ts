import { inBothRules } from '../../text/both-rules.js';

export const OBJECTION_ENGLISH = {
  refusedMine: inBothRules('Not played: that is a can'),
  refusedSafe: 'Not played: that cell is safe',
  refusedGuess: 'Not played: that is a guess',
  refusedChord: 'Not played: a flag is wrong',
  refusedRisk: 'Not played: that is a bad guess',
  whyUnknown: inBothRules(
    'The numbers do not settle this cell yet: it has a {percent}% chance of a can.',
  ),
  lookElsewhere: 'Another cell is certainly safe.',
};
