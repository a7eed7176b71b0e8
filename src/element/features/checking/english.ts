export const PRACTICE_ENGLISH = {
  practiceHelp: 'This is practice: a mistake or a needless guess is not played.',
  practiceDefuse: 'A click or tap defuses. This is practice, so a mistake is not played.',
};
