export const LESSON_ENGLISH = {
  chordPressed: 'You pressed the {count} marked +.',
  chordRisk: 'The risk was {percent}%.',
  flagsWrong: { one: 'The cross marks a wrong flag.', other: 'The crosses mark wrong flags.' },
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
