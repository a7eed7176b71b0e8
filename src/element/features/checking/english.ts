export const CHECKING_ENGLISH = {
  practiceHelp: 'This is practice: a mistake or a needless guess is not played.',
  practiceDefuse: 'A click or tap defuses. This is practice, so a mistake is not played.',
  forgiven: 'Guess forgiven',
  forgivenHelp: {
    spam: 'That guess was wrong, but you had to make one. The hidden cans were moved to make it right.',
    classic:
      'That guess was wrong, but you had to make one. The hidden mines were moved to make it right.',
  },
  notForgiven: {
    spam: 'It would take too long to tell whether you had to guess, so the cans were not moved.',
    classic:
      'It would take too long to tell whether you had to guess, so the mines were not moved.',
  },
};
