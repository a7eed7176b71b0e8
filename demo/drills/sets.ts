// The sets of drills: which one comes next in each, and what an answer changes.
import { isKind, KINDS, type Kind } from './kinds.js';
import {
  addProgress,
  nextTime,
  openMistakesIn,
  ratingIn,
  readProgress,
  type Mistake,
} from './progress.js';
import { kindFor, ratingAfter } from './rating.js';
import { takeBoard } from './supply.js';
import { anotherWayRound } from './turn.js';

export interface Drill {
  /** Board text, a string a row. */
  board: string[];
  kind?: Kind;
  /** The one that it repeats. */
  mistake?: Mistake;
}

export interface DrillSet {
  name: string;
  title: string;
  about: string;
  isRated?: true;
  /** Rated drills follow its only one. */
  hasOne?: true;
  /** Undefined when none is left. */
  next(): Drill | undefined;
}

export const RATED: DrillSet = {
  name: 'rated',
  title: 'Rated drills',
  about: 'Your rating picks each drill, so that you solve about three in four.',
  isRated: true,
  next() {
    const kind = kindFor(ratingIn(readProgress()), Math.random());
    return { kind, board: takeBoard(kind) };
  },
};

export const MISTAKES: DrillSet = {
  name: 'mistakes',
  title: 'Your mistakes',
  about: 'From your games and drills. Each returns, turned or mirrored, until you solve it.',
  next() {
    const mistake = openMistakesIn(readProgress()).at(0);
    return mistake && { mistake, board: anotherWayRound(mistake.board.split('/'), Math.random()) };
  },
};

export const setOfKind = (kind: unknown): DrillSet | undefined =>
  isKind(kind)
    ? {
        name: kind,
        title: KINDS[kind].title,
        about: `${KINDS[kind].title}. This practice is not rated.`,
        next: () => ({ kind, board: takeBoard(kind) }),
      }
    : undefined;

export function setOfOne(board: string[]): DrillSet {
  const about = 'A drill from a link. It is not rated.';
  return {
    name: board.join('/'),
    title: 'A shared drill',
    about,
    hasOne: true,
    next: () => ({ board }),
  };
}

/** For the first answer to a drill. Returns by how much the rating has changed. */
export function record(
  set: DrillSet,
  { board, kind, mistake }: Drill,
  { solved }: { solved: boolean },
): number {
  const progress = readProgress();
  const at = nextTime(progress);
  const before = ratingIn(progress);
  const isRated = set.isRated && kind;
  const rating = isRated
    ? ratingAfter(before, { kind, solved, played: progress.ratings.length })
    : before;
  const failed = solved ? undefined : ({ board: board.join('/'), from: 'drill' } as const);
  const tried = mistake ?? failed;
  addProgress({
    answers: kind && [{ at, kind, solved }],
    ratings: isRated ? [{ at, rating }] : [],
    mistakes: tried && [{ ...tried, at, solved }],
  });
  return rating - before;
}
