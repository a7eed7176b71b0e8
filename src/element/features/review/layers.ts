// What the verdict and each step of a review show.
import type { GameReader } from '../../../engine/reader.js';
import type { Lesson } from '../../../solver/advice/explain.js';
import type { JudgedMove } from '../../../solver/advice/review.js';
import type { Judgement } from '../../../solver/types.js';
import { phrase as corePhrase, placeOf } from '../../text/phrases.js';
import { listed, phrasesOf, type Text } from '../../text/translator.js';
import { withFullStop } from '../../view/announcer.js';
import type { Layer, Overlay } from '../../view/layers.js';
import {
  CLUE_MARK,
  clueMarks,
  HINT_MARKS,
  overlayOf,
  phrase as coachPhrase,
  type Marked,
} from '../coach/marks.js';
import { cluePlacesOf, reasonFor } from '../coach/reasons.js';
import { percentOf } from '../percent.js';
import { REVIEW_ENGLISH } from './english.js';
import { MOVE_MARK } from './move-mark.js';

export const phrase = phrasesOf(REVIEW_ENGLISH);

const TITLES = {
  mistake: 'momentMistake',
  unneeded: 'momentUnneeded',
  forced: 'momentForced',
} as const;

const beforeFirstReveal = (before: GameReader, { move, verdict }: Judgement): boolean =>
  verdict === 'unneeded' && move.action === 'flag' && before.state.revealed === 0;

export function verdictLayer(
  before: GameReader,
  judged: JudgedMove,
  { proof, wasSafe }: Lesson,
): Layer {
  const layer = (text: Text, overlay?: Overlay, cluePlaces?: Text[]): Layer => ({
    overlay,
    message: () => ({ detail: [text], cluePlaces }),
  });
  const percent = percentOf(judged.risk);
  if (judged.verdict === 'mistake') {
    const text = phrase(proof?.reason === 'count' ? 'verdictTotal' : 'verdictMistake');
    const outlines = overlayOf((proof?.clues ?? []).map((clue) => [clue, CLUE_MARK]));
    return layer(text, outlines, proof ? cluePlacesOf(before, { ...proof, pair: undefined }) : []);
  }
  if (judged.verdict === 'forced') return layer(phrase('verdictForced', { percent }));
  if (beforeFirstReveal(before, judged)) return layer(phrase('verdictFirst', { percent }));
  return layer(phrase('verdictUnneeded', { percent }), (row, column) =>
    wasSafe(row, column) ? HINT_MARKS.safe : undefined,
  );
}

export function summaryLayer(judged: Judgement[]): Layer {
  const moments = judged.filter(({ verdict }) => verdict !== 'proven');
  const lucky = moments.filter(({ fatal }) => !fatal).length;
  const last = moments.at(-1);
  const counts = [
    phrase('summaryProven', { count: judged.length - moments.length }),
    lucky > 0 && phrase('summaryLucky', { count: lucky }),
    last?.fatal && phrase(last.verdict === 'mistake' ? 'summaryMistake' : 'summaryUnlucky'),
  ];
  const summary = withFullStop(listed(counts.filter((text) => typeof text === 'function')));
  const next = last ? phrase('reviewSteps', { count: moments.length }) : phrase('reviewClean');
  return { message: () => ({ title: corePhrase('review'), detail: [summary, next], whole: true }) };
}

export function momentLayer(
  before: GameReader,
  judged: JudgedMove,
  { proof, instead }: Lesson,
  place: { number: number; total: number },
): Layer {
  const { move, verdict, risk, cell } = judged;
  const title = phrase(TITLES[verdict as keyof typeof TITLES], place);
  const argument = proof ?? instead;
  const marked: Marked[] = argument ? clueMarks(argument) : [];
  if (instead) marked.push([instead, HINT_MARKS.safe]);
  marked.push([cell, { ...MOVE_MARK, name: (state) => phrase('markMove', { state }) }]);
  const detail = [
    phrase(move.action === 'flag' ? 'momentDefused' : 'momentOpened', { percent: percentOf(risk) }),
    instead && phrase('momentInstead'),
    argument && reasonFor(before, argument),
    verdict === 'forced' && phrase('momentNoHelp'),
    beforeFirstReveal(before, judged) && coachPhrase('whyFirst'),
  ];
  const cluePlaces = [
    instead && phrase('momentInstead'),
    instead && placeOf(instead),
    ...(argument ? cluePlacesOf(before, argument) : []),
  ];
  return {
    game: before,
    blocks: () => true,
    overlay: overlayOf(marked),
    message: () => ({ title, detail, place: placeOf(cell), cluePlaces, whole: true }),
  };
}
