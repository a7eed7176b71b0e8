import { inBothRules } from '../../text/both-rules.js';

export const CHECKING_ENGLISH = {
  practiceHelp: 'This is practice: a mistake or a needless guess is not played.',
  practiceDefuse: 'A click or tap defuses. This is practice, so a mistake is not played.',
  forgiven: 'Guess forgiven',
  forgivenHelp: inBothRules(
    'That guess was wrong, but you had to make one. The hidden cans were moved to make it right.',
  ),
  notForgiven: inBothRules(
    'It would take too long to tell whether you had to guess, so the cans were not moved.',
  ),
};
