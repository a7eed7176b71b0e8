import type { RecentGame, Tally } from './types.js';

/** As with a best time, only a win with no help counts. */
export const setsSpeed = ({ won, assisted, elapsedMs }: RecentGame): boolean =>
  won && !assisted && elapsedMs > 0;

/** In 3BV/s. Undefined if no game has set one. */
export function bestSpeedOf({
  bestSpeed = 0,
  recent,
}: Pick<Tally, 'bestSpeed' | 'recent'>): number | undefined {
  const speeds = recent.filter(setsSpeed).map(({ bbbv, elapsedMs }) => bbbv / (elapsedMs / 1000));
  return Math.max(bestSpeed, ...speeds) || undefined;
}
