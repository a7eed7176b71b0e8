// The row of squares in a shared result. It tells how a game went, and nothing of its board.
import type { Judgement } from '../../../solver/types.js';
import type { GuessCounts } from '../../shared/records/types.js';

const LONGEST_STRIP = 10;

/** By the letter that a day's record has for it. */
const SQUARES: Partial<Record<string, string>> = {
  q: '🟩',
  s: '🟦',
  l: '🟪',
  f: '🟨',
  u: '🟧',
  m: '🟥',
  x: '💥',
};

/** The worst comes first. */
const GUESS_LETTERS = Object.entries({ mistake: 'm', unneeded: 'u', forced: 'f' });

/** `pace` is the time that a move took, as a multiple of the game's average. */
function paceLetter(pace: number): string {
  if (pace > 2) return 'l';
  return pace > 1 ? 's' : 'q';
}

/** Each letter stands for an equal run of moves: its worst verdict or, if all were proven, its pace. */
export function stripOf(judged: Judgement[]): string {
  const length = Math.min(LONGEST_STRIP, judged.length);
  const timeAfter = (count: number): number =>
    count > 0 ? (judged[count - 1].move.timeMs ?? 0) : 0;
  const averageMs = timeAfter(judged.length) / judged.length;
  const letters = Array.from({ length }, (_, n) => {
    const [from, to] = [n, n + 1].map((edge) => Math.floor((edge * judged.length) / length));
    const verdicts: string[] = judged.slice(from, to).map(({ verdict }) => verdict);
    const guess = GUESS_LETTERS.find(([verdict]) => verdicts.includes(verdict));
    return guess?.[1] ?? paceLetter((timeAfter(to) - timeAfter(from)) / (to - from) / averageMs);
  });
  return letters.join('') + (judged.at(-1)?.fatal ? 'x' : '');
}

export const squaresOf = (strip: string): string =>
  Array.from(strip, (letter) => SQUARES[letter] ?? '').join('');

/** The least that a strip tells of: a square shows only the worst move of its run. */
export const countInStrip = (strip: string): GuessCounts => ({
  guesses: strip.replace(/[^fu]/g, '').length,
  mistakes: strip.replace(/[^m]/g, '').length,
});
