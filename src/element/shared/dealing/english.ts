import { inBothRules } from '../../text/both-rules.js';

export const DEALING_ENGLISH = {
  dealFailed: inBothRules(
    'No board that needs no guess was found. Try fewer cans or another cell.',
  ),
  noSuchBoard: inBothRules('No such board was found. Try another size or number of cans.'),
  dealInMiddle: 'No such board was found from that cell. Try one in the middle.',
  tooSparse: inBothRules('No such board was found. More cans would help.'),
};
