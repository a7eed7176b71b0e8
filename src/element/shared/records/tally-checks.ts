import {
  isBoolean,
  isCount,
  isText,
  optional,
  tableOf,
  type Check,
  type Checks,
} from '../../storage/checks.js';
import { END_CHECKS, isDayText, isTime, listOf, shapeOf } from './checks.js';
import { isDays } from './days.js';
import type { Counts, RecentGame, TalliedGame, Tally } from './types.js';

export const GAME_CHECKS: Checks<RecentGame> = {
  ...END_CHECKS,
  code: optional(isText),
};
const TALLIED_CHECKS: Checks<TalliedGame> = {
  ...GAME_CHECKS,
  id: isText,
  number: isCount,
  day: optional(isDayText),
};

const hasCounts = shapeOf({
  played: isCount,
  won: isCount,
  ends: optional(listOf(Number.isSafeInteger)),
});
const isCounts: Check = (value) =>
  hasCounts(value) && (value as Counts).won <= (value as Counts).played;

const TALLY_CHECKS: Checks<Tally> = {
  counts: tableOf(isCounts),
  streak: isCount,
  lostAt: (time) => time === '' || isTime(time),
  bestStreak: isCount,
  recent: listOf(shapeOf(TALLIED_CHECKS)),
  bestSpeed: optional((speed) => Number.isFinite(speed) && Number(speed) >= 0),
  days: isDays,
  guessCounts: optional(tableOf(shapeOf({ guesses: isCount, mistakes: isCount }))),
  onePuzzle: isBoolean,
};

export const isTally = shapeOf(TALLY_CHECKS);
