export const COACH_ENGLISH = {
  hintSafe: 'This cell is safe',
  hintMine: { spam: 'This cell is a can', classic: 'This cell is a mine' },
  slipOpen: { spam: 'Not opened: it is a can', classic: 'Not opened: it is a mine' },
  slipFlag: 'Not defused: it is safe',
  hintWrongFlag: 'This flag is wrong',
  hintGuess: 'Time to guess',
  whyFirst: 'Any cell is safe: the first one you open is protected.',
  whyStart: 'The marked start cell is always safe.',
  whyShown: 'You saw that in the loss that you took back.',
  whyEmpty: {
    spam: 'The outlined empty cell touches no cans.',
    classic: 'The outlined empty cell touches no mines.',
  },
  whySingleSafe: {
    spam: {
      one: 'The outlined 1 already touches its one can.',
      other: 'The outlined {count} already touches its {count} cans.',
    },
    classic: {
      one: 'The outlined 1 already touches its one mine.',
      other: 'The outlined {count} already touches its {count} mines.',
    },
  },
  whySingleMine: {
    spam: {
      one: 'The outlined 1 has nowhere else to put its can.',
      other: 'The outlined {count} has just enough room for its {count} cans.',
    },
    classic: {
      one: 'The outlined 1 has nowhere else to put its mine.',
      other: 'The outlined {count} has just enough room for its {count} mines.',
    },
  },
  // {pattern} is a name such as 1-2-1.
  whyPattern: 'The {pattern} pattern.',
  whyReduced: {
    spam: 'Take away the known cans, and it is the {pattern} pattern.',
    classic: 'Take away the known mines, and it is the {pattern} pattern.',
  },
  // A and B are letters on the two clues. {count} is how many fit in the cells that they share.
  whySharedSafe: {
    spam: {
      one: 'Clue A must have a can in the dotted cells. That is all that B needs, so B’s other cells are safe.',
      other:
        'Clue A must have {count} cans in the dotted cells. That is all that B needs, so B’s other cells are safe.',
    },
    classic: {
      one: 'Clue A must have a mine in the dotted cells. That is all that B needs, so B’s other cells are safe.',
      other:
        'Clue A must have {count} mines in the dotted cells. That is all that B needs, so B’s other cells are safe.',
    },
  },
  whyDottedSafe: {
    spam: 'Clue A must have a can in the dotted cell. That is all that B needs, so B’s other cells are safe.',
    classic:
      'Clue A must have a mine in the dotted cell. That is all that B needs, so B’s other cells are safe.',
  },
  whySharedMine: {
    spam: 'Clue A allows only {count} in the dotted cells. B still needs {need} cans, so B’s other cells hold the rest.',
    classic:
      'Clue A allows only {count} in the dotted cells. B still needs {need} mines, so B’s other cells hold the rest.',
  },
  whySharedNone: {
    spam: {
      one: 'Clue A has all its cans, so every dotted cell is safe. B still needs a can, and has only one other cell.',
      other:
        'Clue A has all its cans, so every dotted cell is safe. B still needs {count} cans, and has only {count} other cells.',
    },
    classic: {
      one: 'Clue A has all its mines, so every dotted cell is safe. B still needs a mine, and has only one other cell.',
      other:
        'Clue A has all its mines, so every dotted cell is safe. B still needs {count} mines, and has only {count} other cells.',
    },
  },

  // An argument supposes the opposite, and goes from clue to clue until one cannot be right.
  supposeMine: { spam: 'Suppose this cell were a can.', classic: 'Suppose this cell were a mine.' },
  supposeSafe: 'Suppose this cell were safe.',
  thenSafe: 'Then {letter}’s other cells are safe.',
  thenMines: {
    spam: 'Then {letter}’s other cells are cans.',
    classic: 'Then {letter}’s other cells are mines.',
  },
  thenTooMany: {
    spam: 'That gives {letter} too many cans.',
    classic: 'That gives {letter} too many mines.',
  },
  thenTooFew: {
    spam: 'That leaves {letter} too few cans.',
    classic: 'That leaves {letter} too few mines.',
  },
  // {letters} is one letter, or a list such as "A and C".
  thenItNeeds: {
    spam: {
      one: '{letters} then needs {count} more can.',
      other: '{letters} then needs {count} more cans.',
    },
    classic: {
      one: '{letters} then needs {count} more mine.',
      other: '{letters} then needs {count} more mines.',
    },
  },
  thenTheyNeed: {
    spam: {
      one: '{letters} then need {count} more can between them.',
      other: '{letters} then need {count} more cans between them.',
    },
    classic: {
      one: '{letters} then need {count} more mine between them.',
      other: '{letters} then need {count} more mines between them.',
    },
  },
  butItAllows: 'But {letters} allows only {room} in the dotted cells.',
  butTheyAllow: 'But {letters} allow only {room} in the dotted cells.',
  withOthers: 'With the other cells, that makes {room} at most.',
  ifMine: {
    spam: 'Case 1: the dotted cell is a can.',
    classic: 'Case 1: the dotted cell is a mine.',
  },
  ifSafe: 'Case 2: the dotted cell is safe.',
  soSafe: 'So this cell is safe.',
  soMine: { spam: 'So this cell is a can.', classic: 'So this cell is a mine.' },
  stepNumber: 'Step {number} of {total}.',
  stepBack: 'Previous step',
  stepNext: 'Next step',
  // For the rare argument that has no such steps.
  whyRegionSafe: {
    spam: 'With a can here, the {count} outlined numbers could not all be right.',
    classic: 'With a mine here, the {count} outlined numbers could not all be right.',
  },
  whyRegionMine: {
    spam: 'Without a can here, the {count} outlined numbers could not all be right.',
    classic: 'Without a mine here, the {count} outlined numbers could not all be right.',
  },

  countNone: {
    spam: 'Count the cans: none is left, so every hidden cell is safe.',
    classic: 'Count the mines: none is left, so every hidden cell is safe.',
  },
  countLeft: {
    spam: { one: 'Count the cans: {count} is left.', other: 'Count the cans: {count} are left.' },
    classic: {
      one: 'Count the mines: {count} is left.',
      other: 'Count the mines: {count} are left.',
    },
  },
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
  markMine: { spam: '{state}, a can', classic: '{state}, a mine' },
  markGuess: '{state}, suggested guess',
  markSupposed: '{state}, for the sake of argument',
  markClue: '{state}, outlined clue',

  markDotted: '{state}, dotted',
  markLetter: '{state}, clue {letter}',
  markShared: '{state}, dotted, shared by A and B',
};
