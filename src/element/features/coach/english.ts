export const COACH_ENGLISH = {
  hintSafe: 'This cell is safe',
  hintMine: { spam: 'This cell is a can', classic: 'This cell is a mine' },
  hintWrongFlag: 'This flag is wrong',
  hintGuess: 'Time to guess',
  whyFirst: 'Any cell is safe: the first one you open is protected.',
  whyStart: 'The marked start cell is always safe.',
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
  whySharedMine: {
    spam: 'Clue A allows only {count} in the dotted cells. B still needs {need} cans, so B’s other cells hold the rest.',
    classic:
      'Clue A allows only {count} in the dotted cells. B still needs {need} mines, so B’s other cells hold the rest.',
  },
  whyRegionSafe: {
    spam: 'With a can here, the {count} outlined numbers could not all be right.',
    classic: 'With a mine here, the {count} outlined numbers could not all be right.',
  },
  whyRegionMine: {
    spam: 'Without a can here, the {count} outlined numbers could not all be right.',
    classic: 'Without a mine here, the {count} outlined numbers could not all be right.',
  },
  whyCountSafe: {
    spam: 'Count the cans: every one that is left is needed elsewhere.',
    classic: 'Count the mines: all of them are needed elsewhere.',
  },
  whyCountMine: {
    spam: 'Count the cans: those that are left cannot all fit elsewhere.',
    classic: 'Count the mines: they cannot all fit elsewhere.',
  },
  whyGuess: 'No cell is certain, and this one is a good try at {percent}% risk.',
  letterPlace: '{letter} is the {count} at row {row}, column {column}.',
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
  markClue: '{state}, outlined clue',

  markLetter: '{state}, clue {letter}',
  markShared: '{state}, dotted, shared by A and B',
};
