const DAY_MS = 86_400_000;

/** A file of records with a daily puzzle of the default size won on each day of ten years. */
export function tenYearsOfDays(lastDay) {
  const days = Array.from({ length: 3653 }, (_, n) => {
    const noon = Date.parse(`${lastDay}T12:00Z`) - n * DAY_MS;
    return [new Date(noon).toISOString().slice(0, 10), `${noon} ${100_000 + n} w-d qsqlqqsqsq`];
  });
  const tally = { counts: {}, streak: 0, lostAt: '', bestStreak: 0, recent: [], onePuzzle: false };
  const kinds = { 'daily spam 12x12/20 marked': { ...tally, days: Object.fromEntries(days) } };
  return JSON.stringify({ format: 'spam-sweeper-records', version: 1, best: {}, kinds });
}
