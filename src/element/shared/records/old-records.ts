// Reads records in their old stored form, which has no tallies.
import { isRecord } from '../../../engine/values.js';
import {
  isCount,
  isDate,
  isText,
  listOf,
  optional,
  shapeOf,
  type Fields,
} from '../../storage/entries.js';
import { parseOldRecords } from '../../storage/stored-records.js';
import { addDays } from '../../store/daily-settings.js';
import type { Result } from '../../store/round.js';
import { puzzleName } from '../../store/setup.js';
import { dayAtEndOf } from '../daily/stored-days.js';
import { figuresOfDays } from './day-figures.js';
import { dayLine, outcomeOn, type Days } from './days.js';
import { mergeTally } from './merge.js';
import { GAME_CHECKS, type TalliedGame, type Tallies, type Tally } from './tally.js';
import type { RecentGame } from './types.js';

const ONE_PUZZLE = / (seed|board) /;
/** The grade and the word `seed` followed this. */
const DAILY_NAME = /^daily \S+ \S+ \S+/;
/** No daily streak of those releases can be longer. */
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
  day: optional(isDate),
  recent: listOf(shapeOf(GAME_CHECKS)),
  left: optional(shapeOf({ ...GAME_CHECKS, id: isText, signature: isText })),
});

export interface OldRecords {
  tallies: Omit<Tallies, 'browser'>;
  attempts: [puzzle: string, count: number][];
  left: Result[];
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
  const isDaily = DAILY_NAME.test(name);
  const dates = isDaily ? datesOf(name, ended) : [];
  const recent = old.recent.map((game, n) => {
    const number = old.recent.length - n;
    return { ...game, id: `${game.endedAt} ${number}`, number, day: dates.at(n) };
  });
  const days = isDaily ? daysOf(old, recent) : {};
  const inDays = figuresOfDays(days);
  const won = Math.max(0, old.won - inDays.won);
  const played = Math.max(won, old.played - inDays.played);
  // The same in every tab that reads this entry, and another for one that an old tab writes later.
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

function leftOf(name: string, tally: string, left: OldResult): Result {
  const { id, signature, endedAt, won, assisted, elapsedMs, bbbv } = left;
  const day = DAILY_NAME.test(name) ? dayAtEndOf(signature) : null;
  const usualKind = ONE_PUZZLE.test(signature) ? 'repeatable' : 'random';
  const kind = day ? 'daily' : usualKind;
  const puzzle = puzzleName({ signature, day });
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

/** Those releases counted a daily puzzle and a seed that is spelt as its date together. */
function attemptsOf(attempts: Record<string, number>): OldRecords['attempts'] {
  return Object.entries(attempts).flatMap(([signature, count]) => {
    const day = dayAtEndOf(signature);
    const puzzles = new Set([signature, puzzleName({ signature, day })]);
    return [...puzzles].map((puzzle): [string, number] => [puzzle, count]);
  });
}

export function readOldRecords(fields: Fields): OldRecords {
  const { best, attempts } = parseOldRecords(fields);
  const damaged: string[] = [];
  if (!optional(listOf(isText))(fields.ended)) damaged.push('ended');
  if (!optional(isRecord)(fields.kinds)) damaged.push('kinds');
  const ended = damaged.includes('ended') ? [] : ((fields.ended ?? []) as string[]);
  const kinds = new Map<string, Tally>();
  const left: Result[] = [];
  for (const [name, value] of Object.entries(isRecord(fields.kinds) ? fields.kinds : {})) {
    if (!isOldTally(value)) {
      damaged.push(name);
      continue;
    }
    const old = value as OldTally;
    const newName = DAILY_NAME.exec(name)?.[0] ?? name;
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
