// What a learner has done. Two copies merge, so a file or another tab loses nothing.
import { stored } from '../shared/storage.js';
import { ALL_KINDS, isKind, type Kind } from './kinds.js';
import { FIRST_RATING } from './rating.js';

/** Of each kind. The share solved is of these. */
export const ANSWERS_KEPT = 30;
/** Before these, a day keeps only its last rating. */
const RATINGS_KEPT = 200;
const OPEN_MISTAKES_KEPT = 100;
/** So that an older file does not bring them back. */
const SOLVED_MISTAKES_KEPT = 200;
const DAY_MS = 86_400_000;
/** The longest side of a drill's board. */
export const LARGEST_DRILL = 12;

/** Each `at` is a time in milliseconds, and tells its entry from the others. */
export interface Answer {
  at: number;
  kind: Kind;
  solved: boolean;
}

export interface Rating {
  at: number;
  rating: number;
}

export interface Mistake {
  /** When it was made, or last tried. */
  at: number;
  /** Board text, with `/` between the rows. It names the mistake. */
  board: string;
  from: 'game' | 'drill';
  solved: boolean;
}

/** Each list has the oldest first. */
export interface Progress {
  answers: Answer[];
  ratings: Rating[];
  mistakes: Mistake[];
}

type Fields = Record<string, unknown>;

export function isDrillBoard(board: unknown): boolean {
  if (typeof board !== 'string' || !/^[*._!/]+$/.test(board)) return false;
  const rows = board.split('/');
  const { length } = rows[0];
  const isPlayable = ['*', '.', '_'].every((symbol) => board.includes(symbol));
  return (
    isPlayable &&
    Math.max(rows.length, length) <= LARGEST_DRILL &&
    rows.every((row) => row.length === length)
  );
}

const isTime = (at: unknown): at is number =>
  typeof at === 'number' && !Number.isNaN(new Date(at).getTime());

/** Leaves out whatever is damaged, and any other fields. */
export function progressIn(value: unknown): Progress {
  const entriesOf = (name: keyof Progress): (Fields & { at: number })[] => {
    const list = (Object(value) as Fields)[name];
    const entries = Array.isArray(list) ? list.map((entry) => Object(entry) as Fields) : [];
    return entries.flatMap((entry) => (isTime(entry.at) ? { ...entry, at: entry.at } : []));
  };
  return {
    answers: entriesOf('answers').flatMap(({ at, kind, solved }) =>
      isKind(kind) ? { at, kind, solved: solved === true } : [],
    ),
    ratings: entriesOf('ratings').flatMap(({ at, rating }) =>
      Number.isSafeInteger(rating) ? { at, rating: Number(rating) } : [],
    ),
    mistakes: entriesOf('mistakes').flatMap(({ at, board, from, solved }): Mistake | [] =>
      isDrillBoard(board)
        ? {
            at,
            board: String(board),
            from: from === 'game' ? from : 'drill',
            solved: solved === true,
          }
        : [],
    ),
  };
}

/** Oldest first. Of those with one name, the latest stands. */
function latestOfEach<Entry extends { at: number }>(
  entries: Entry[],
  nameOf: (entry: Entry) => unknown,
): Entry[] {
  const byTime = (a: Entry, b: Entry): number => a.at - b.at;
  return [...new Map(entries.sort(byTime).map((entry) => [nameOf(entry), entry])).values()].sort(
    byTime,
  );
}

export function merged(one: Progress, other: Partial<Progress>): Progress {
  const answers = latestOfEach([...one.answers, ...(other.answers ?? [])], ({ at }) => at);
  const ratings = latestOfEach([...one.ratings, ...(other.ratings ?? [])], ({ at }) => at);
  const mistakes = latestOfEach([...one.mistakes, ...(other.mistakes ?? [])], ({ board }) => board);
  const kept = new Set<Answer | Mistake>([
    ...ALL_KINDS.flatMap((kind) =>
      answers.filter((each) => each.kind === kind).slice(-ANSWERS_KEPT),
    ),
    ...mistakes.filter(({ solved }) => solved).slice(-SOLVED_MISTAKES_KEPT),
    ...mistakes.filter(({ solved }) => !solved).slice(-OPEN_MISTAKES_KEPT),
  ]);
  const days = latestOfEach(ratings.slice(0, -RATINGS_KEPT), ({ at }) => Math.floor(at / DAY_MS));
  return {
    answers: answers.filter((each) => kept.has(each)),
    ratings: [...days, ...ratings.slice(-RATINGS_KEPT)],
    mistakes: mistakes.filter((each) => kept.has(each)),
  };
}

const storedProgress = stored('drill-progress');
/** For where storage is denied or full. */
let unsaved = progressIn(null);

/** Read at each use, since another tab may have added to it. */
export const readProgress = (): Progress => merged(progressIn(storedProgress.read()), unsaved);

export function addProgress(news: Partial<Progress>): void {
  const progress = merged(readProgress(), news);
  unsaved = storedProgress.write(progress) ? progressIn(null) : progress;
}

export const ratingIn = ({ ratings }: Progress): number => ratings.at(-1)?.rating ?? FIRST_RATING;

export const openMistakesIn = ({ mistakes }: Progress): Mistake[] =>
  mistakes.filter(({ solved }) => !solved);

/** Now, but after all that is kept, even if the device's clock has been put back. */
export const nextTime = ({ answers, ratings, mistakes }: Progress): number =>
  Math.max(Date.now(), ...[answers, ratings, mistakes].map((list) => (list.at(-1)?.at ?? 0) + 1));
