import { inBothRules } from '../../text/both-rules.js';

export const COACH_ENGLISH = {
  hintSafe: 'This cell is safe',
  hintMine: inBothRules('This cell is a can'),
  slipOpen: inBothRules('Not opened: it is a can'),
  slipFlag: 'Not defused: it is safe',
  hintWrongFlag: 'This flag is wrong',
  hintGuess: 'Time to guess',
  whyFirst: 'Any cell is safe: the first one you open is protected.',
  whyStart: 'The marked start cell is always safe.',
  whyShown: 'You saw that in the loss that you took back.',
  whyEmpty: inBothRules('The outlined empty cell touches no cans.'),
  whySingleSafe: inBothRules({
    one: 'The outlined 1 already touches its one can.',
    other: 'The outlined {count} already touches its {count} cans.',
  }),
  whySingleMine: inBothRules({
    one: 'The outlined 1 has nowhere else to put its can.',
    other: 'The outlined {count} has just enough room for its {count} cans.',
  }),
  // {pattern} is a name such as 1-2-1.
  whyPattern: 'The {pattern} pattern.',
  whyReduced: inBothRules('Take away the known cans, and it is the {pattern} pattern.'),
  // A and B are letters on the two clues. {count} is how many fit in the cells that they share.
  whySharedSafe: inBothRules({
    one: 'Clue A must have a can in the dotted cells. That is all that B needs, so B’s other cells are safe.',
    other:
      'Clue A must have {count} cans in the dotted cells. That is all that B needs, so B’s other cells are safe.',
  }),
  whyDottedSafe: inBothRules(
    'Clue A must have a can in the dotted cell. That is all that B needs, so B’s other cells are safe.',
  ),
  whySharedMine: inBothRules(
    'Clue A allows only {count} in the dotted cells. B still needs {need} cans, so B’s other cells hold the rest.',
  ),
  whySharedNone: inBothRules({
    one: 'Clue A has all its cans, so every dotted cell is safe. B still needs a can, and has only one other cell.',
    other:
      'Clue A has all its cans, so every dotted cell is safe. B still needs {count} cans, and has only {count} other cells.',
  }),

  // An argument supposes the opposite, and goes from clue to clue until one cannot be right.
  supposeMine: inBothRules('Suppose this cell were a can.'),
  supposeSafe: 'Suppose this cell were safe.',
  thenSafe: 'Then {letter}’s other cells are safe.',
  thenMines: inBothRules('Then {letter}’s other cells are cans.'),
  thenTooMany: inBothRules('That gives {letter} too many cans.'),
  thenTooFew: inBothRules('That leaves {letter} too few cans.'),
  // {letters} is one letter, or a list such as "A and C".
  thenItNeeds: inBothRules({
    one: '{letters} then needs {count} more can.',
    other: '{letters} then needs {count} more cans.',
  }),
  thenTheyNeed: inBothRules({
    one: '{letters} then need {count} more can between them.',
    other: '{letters} then need {count} more cans between them.',
  }),
  butItAllows: 'But {letters} allows only {room} in the dotted cells.',
  butTheyAllow: 'But {letters} allow only {room} in the dotted cells.',
  withOthers: 'With the other cells, that makes {room} at most.',
  ifMine: inBothRules('Case 1: the dotted cell is a can.'),
  ifSafe: 'Case 2: the dotted cell is safe.',
  soSafe: 'So this cell is safe.',
  soMine: inBothRules('So this cell is a can.'),
  stepNumber: 'Step {number} of {total}.',
  stepBack: 'Previous step',
  stepNext: 'Next step',
  // For the rare argument that has no such steps.
  whyRegionSafe: inBothRules(
    'With a can here, the {count} outlined numbers could not all be right.',
  ),
  whyRegionMine: inBothRules(
    'Without a can here, the {count} outlined numbers could not all be right.',
  ),

  countNone: inBothRules('Count the cans: none is left, so every hidden cell is safe.'),
  countLeft: inBothRules({
    one: 'Count the cans: {count} is left.',
    other: 'Count the cans: {count} are left.',
  }),
  whyCountMine: 'Just as many cells are hidden.',
  // In the next four, the plural form follows how many numbers are outlined.
  whyCountSafe: {
    one: 'The outlined number needs that many, so a cell that it does not touch is safe.',
    other: 'The outlined numbers need that many, so a cell that they do not touch is safe.',
  },
  countTooMany: {
    one: 'With the outlined number, that would take at least {fewest}.',
    other: 'With the outlined numbers, that would take at least {fewest}.',
  },
  countTooFew: {
    one: 'With the outlined number, the board would have room for only {most}.',
    other: 'With the outlined numbers, the board would have room for only {most}.',
  },
  countUnmet: {
    one: 'The outlined number could then not be right with just that many.',
    other: 'The outlined numbers could then not be right with just that many.',
  },
  countFlags: 'A flag that is not proven counts as a hidden cell.',

  whyGuess: 'No cell is certain, and this one is a good try at {percent}% risk.',
  letterPlace: '{letter} is the {count} at row {row}, column {column}.',
  dottedPlace: 'The dotted cell is at row {row}, column {column}.',
  cluePlace: 'The {count} is at row {row}, column {column}.',

  // {gesture} is one of the by… or after… phrases.
  toOpen: 'To open it: {gesture}.',
  toFlag: { spam: 'To defuse it: {gesture}.', classic: 'To flag it: {gesture}.' },
  toLift: 'To lift the flag: {gesture}.',
  byEnter: 'press Enter',
  afterModeOff: {
    spam: 'turn Defuse off, then {gesture}',
    classic: 'turn Flag off, then {gesture}',
  },
  afterSpace: 'press Space, then {gesture}',

  markSafe: '{state}, safe',
  markMine: inBothRules('{state}, a can'),
  markGuess: '{state}, suggested guess',
  markSupposed: '{state}, for the sake of argument',
  markClue: '{state}, outlined clue',

  markDotted: '{state}, dotted',
  markLetter: '{state}, clue {letter}',
  markShared: '{state}, dotted, shared by A and B',
};
