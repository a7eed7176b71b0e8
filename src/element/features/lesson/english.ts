export const LESSON_ENGLISH = {
  chordPressed: 'You pressed the {count} marked + at {percent}% risk.',
  flagsWrong: { one: 'The crossed flag is wrong.', other: 'The crossed flags are wrong.' },
  flagsUnproven: {
    one: 'The outlined flag is not proven.',
    other: 'The outlined flags are not proven.',
  },
  flagsConflict: 'The outlined flags cannot all be right.',
  saferOpen: 'Opening the ? cell is safer, at {percent}% risk.',
  saferDefuse: 'Defusing the ? cell is safer, at {percent}% risk.',
  flagPlace: 'The flag is at row {row}, column {column}.',
  saferPlace: 'The safer guess is at row {row}, column {column}.',
  markMove: '{state}, the move',
  markOutlined: '{state}, outlined',
};
