// Reads records in the format without a prefix, which has no tallies.
import { isRecord } from '../../../engine/values.js';
import { addDays } from '../../daily/days.js';
import { isCount, isText, optional, parserOf, tableOf, type Fields } from '../../storage/checks.js';
import type { StoredResult } from '../../storage/stored-records.js';
import { dailyTallyOf, dayAtEndOf } from '../daily/kept-days.js';
import { isDayText, listOf, shapeOf } from './checks.js';
import { figuresOfDays } from './day-figures.js';
import { dayLine, outcomeOn, type Days } from './days.js';
import { mergeTally } from './merge.js';
import { GAME_CHECKS } from './tally-checks.js';
import type { RecentGame, TalliedGame, Tallies, Tally } from './types.js';

const ONE_PUZZLE = / (seed|board) /;
/** No daily streak is taken to be longer. */
const MOST_DAYS = 36_500;
const UNTIMED_WIN = { won: true, assisted: false, elapsedMs: 0, onItsDay: true, strip: '' };

interface OldResult extends RecentGame {
  id: string;
  signature: string;
}

interface OldTally {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** The date of the last daily puzzle that was counted. */
  day?: string;
  recent: RecentGame[];
  left?: OldResult;
}

const isOldTally = shapeOf({
  played: isCount,
  won: isCount,
  streak: isCount,
  bestStreak: isCount,
  day: optional(isDayText),
  recent: listOf(shapeOf(GAME_CHECKS)),
  left: optional(shapeOf({ ...GAME_CHECKS, id: isText, signature: isText })),
});

const parseOldRecords = parserOf<Record<'best' | 'attempts', Record<string, number>>>({
  best: tableOf(isCount),
  attempts: tableOf(isCount),
});

export interface OldRecords {
  tallies: Omit<Tallies, 'browser'>;
  attempts: [puzzle: string, count: number][];
  left: StoredResult[];
  /** The names of what had to be passed over. */
  damaged: string[];
}

/** The ids of a daily puzzle's games end in their dates, and are in the order of its `recent`. */
const datesOf = (name: string, ended: string[]): string[] =>
  ended
    .filter((id) => id.includes(` 1 ${name.slice('daily '.length)}`))
    .flatMap((id) => dayAtEndOf(id) ?? [])
    .reverse();

function daysOf(old: OldTally, recent: TalliedGame[]): Days {
  const days: Record<string, string> = {};
  for (const game of recent) {
    if (game.day) days[game.day] = dayLine(game.endedAt, { ...game, onItsDay: true, strip: '' });
  }
  // The streak may reach back further than those lists do.
  for (let n = 0; old.day && n < Math.min(old.streak, MOST_DAYS); n++) {
    const day = addDays(old.day, -n);
    if (!outcomeOn(days, day)?.won) days[day] = dayLine(day, UNTIMED_WIN);
  }
  return days;
}

function tallyOf(name: string, old: OldTally, ended: string[]): Tally {
  const isDaily = dailyTallyOf(name) !== undefined;
  const dates = isDaily ? datesOf(name, ended) : [];
  const recent = old.recent.map((game, n) => {
    const number = old.recent.length - n;
    return { ...game, id: `${game.endedAt} ${number}`, number, day: dates.at(n) };
  });
  const days = isDaily ? daysOf(old, recent) : {};
  const inDays = figuresOfDays(days);
  const won = Math.max(0, old.won - inDays.won);
  const played = Math.max(won, old.played - inDays.played);
  // The same in every tab that reads this entry.
  const counter = `${recent.at(-1)?.endedAt ?? ''} ${name}`;
  return {
    counts: { [counter]: { played, won } },
    streak: isDaily ? 0 : old.streak,
    lostAt: recent.find((game) => !game.won)?.endedAt ?? '',
    bestStreak: old.bestStreak,
    recent,
    days,
    onePuzzle: !isDaily && ONE_PUZZLE.test(name),
  };
}

function leftOf(name: string, tally: string, left: OldResult): StoredResult {
  const { id, signature, endedAt, won, assisted, elapsedMs, bbbv } = left;
  const day = dailyTallyOf(name) ? dayAtEndOf(signature) : null;
  const kind = ONE_PUZZLE.test(signature) ? 'repeatable' : 'random';
  const puzzle = day ? `daily ${signature}` : signature;
  return {
    id,
    tally,
    puzzle,
    kind,
    day,
    onItsDay: day !== null,
    endedAt,
    won,
    unfinished: true,
    assisted,
    elapsedMs,
    bbbv,
  };
}

/** This format counts a daily puzzle and a seed that is spelt as its date together. */
function attemptsOf(attempts: Record<string, number>): OldRecords['attempts'] {
  return Object.entries(attempts).flatMap(([signature, count]) => {
    const day = dayAtEndOf(signature);
    const puzzles = day ? [signature, `daily ${signature}`] : [signature];
    return puzzles.map((puzzle): [string, number] => [puzzle, count]);
  });
}

export function readOldRecords(fields: Fields): OldRecords {
  const { best, attempts } = parseOldRecords(fields);
  const damaged: string[] = [];
  if (!optional(listOf(isText))(fields.ended)) damaged.push('ended');
  if (!optional(isRecord)(fields.kinds)) damaged.push('kinds');
  const ended = damaged.includes('ended') ? [] : ((fields.ended ?? []) as string[]);
  const kinds = new Map<string, Tally>();
  const left: StoredResult[] = [];
  for (const [name, value] of Object.entries(isRecord(fields.kinds) ? fields.kinds : {})) {
    if (!isOldTally(value)) {
      damaged.push(name);
      continue;
    }
    const old = value as OldTally;
    const newName = dailyTallyOf(name) ?? name;
    const tally = tallyOf(name, old, ended);
    const otherGrade = kinds.get(newName);
    kinds.set(newName, otherGrade ? mergeTally(otherGrade, tally) : tally);
    if (old.left) left.push(leftOf(name, newName, old.left));
  }
  // A 0 stands for a win by the first click, which is no best time.
  const times = Object.fromEntries(Object.entries(best).filter(([, ms]) => ms > 0));
  const tallies = { best: times, ended, kinds: Object.fromEntries(kinds) };
  return { tallies, attempts: attemptsOf(attempts), left, damaged };
}
