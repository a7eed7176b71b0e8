import { inBothRules } from '../../text/both-rules.js';

export const POSITION_ENGLISH = {
  madeUp: inBothRules(
    'The hidden cans are made up: they fit the numbers, but the real game may differ.',
  ),
  assumedTotal: inBothRules(
    'No total was given, so the level’s {count} is assumed. The hidden cans are made up.',
  ),
};
