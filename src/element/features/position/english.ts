export const POSITION_ENGLISH = {
  madeUp: {
    spam: 'The hidden cans are made up: they fit the numbers, but the real game may differ.',
    classic: 'The hidden mines are made up: they fit the numbers, but the real game may differ.',
  },
  assumedTotal: {
    spam: 'No total was given, so the level’s {count} is assumed. The hidden cans are made up.',
    classic: 'No total was given, so the level’s {count} is assumed. The hidden mines are made up.',
  },
};
