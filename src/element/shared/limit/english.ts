export const LIMIT_ENGLISH = {
  limit: 'That would take too long to work out.',
};
