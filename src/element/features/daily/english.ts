export const DAILY_ENGLISH = {
  attempt: 'Attempt {count}',
  newDay: 'Today’s puzzle',
};
