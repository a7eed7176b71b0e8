import { inBothRules } from '../../text/both-rules.js';

export const CHECKING_ENGLISH = {
  practiceHelp: 'This is practice: a mistake or a needless guess is not played.',
  practiceDefuse: 'A click or tap defuses. This is practice, so a mistake is not played.',
  forgivingHelp: 'A guess that you have to make never loses, unless another is far safer.',
  forgiven: 'Guess forgiven',
  forgivenHelp: inBothRules(
    'You had to guess, and were wrong. The hidden cans were moved to make your guess right.',
  ),
  notForgiven: inBothRules(
    'It would take too long to tell whether you had to guess, so the cans were not moved.',
  ),
};
