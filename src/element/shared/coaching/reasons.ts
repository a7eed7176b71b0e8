// Why a step follows, in words and marks.
import type { GameReader } from '../../../engine/reader.js';
import type { Explanation } from '../../../solver/types.js';
import type { Text } from '../../text/translator.js';
import { percentOf } from '../percent.js';
import { chainPages, conclusion, supposition } from './chain-pages.js';
import { joined, saying } from './joined.js';
import { HINT_MARKS, SHARED_MARK } from './marks.js';
import { clueNote, marksNote } from './places.js';
import type { Marked, Note } from './types.js';
import { phrase } from './words.js';

function pairReason(
  kind: Explanation['kind'],
  { near, far, shared }: NonNullable<Explanation['pair']>,
): Text {
  if (kind === 'safe' && shared.length === 1) return phrase('whyDottedSafe');
  if (kind === 'safe') return phrase('whySharedSafe', { count: near.need });
  if (far.need === 0) return phrase('whySharedNone', { count: near.need });
  return phrase('whySharedMine', { count: far.need, need: near.need });
}

function totalReason(explanation: Explanation, total: NonNullable<Explanation['total']>): Text[] {
  const { kind, clues } = explanation;
  const { left, fewest, most, touchesClues } = total;
  const count = clues.length;
  if (left === 0) return [phrase('countNone')];
  const lead = phrase('countLeft', { count: left });
  if (count === 0) return [lead, phrase('whyCountMine')];
  if (kind === 'safe' && !touchesClues && fewest > left)
    return [lead, phrase('whyCountSafe', { count })];
  let outcome = phrase('countUnmet', { count });
  if (fewest > left) outcome = phrase('countTooMany', { count, fewest });
  if (most < left) outcome = phrase('countTooFew', { count, most });
  return [lead, supposition(explanation), outcome];
}

function sentencesFor(game: GameReader, explanation: Explanation): Text[] {
  const { kind, reason, risk, clues, total, wasShown } = explanation;
  if (wasShown) return [phrase('whyShown')];
  if (total) {
    const { mines, flags } = game.state;
    // The counter takes every flag for a mine.
    const note = mines - flags === total.left ? [] : [phrase('countFlags')];
    return [...totalReason(explanation, total), ...note];
  }
  const side = kind === 'safe' ? 'Safe' : 'Mine';
  if (reason === 'guess') return [phrase('whyGuess', { percent: percentOf(risk) })];
  if (reason === 'region') return [phrase(`whyRegion${side}`, { count: clues.length })];
  const count = Number(game.cell(clues[0].row, clues[0].column));
  return [phrase(count === 0 ? 'whyEmpty' : `whySingle${side}`, { count })];
}

/** Of one step. What is too long for a phone's message has several pages. */
function pagesOf(game: GameReader, explanation: Explanation): Note[] {
  const { kind, clues, pattern, pair, chain } = explanation;
  if (chain) return chainPages(game, explanation, chain);
  if (!pair) {
    const outlines = clues.map((clue) => clueNote(game, clue));
    const says = sentencesFor(game, explanation);
    const pages = says.length > 2 ? [says.slice(0, 2), says.slice(2)] : [says];
    return pages.map((some) => joined([saying(...some), ...outlines]));
  }
  const name = pattern && phrase(pair.isReduced ? 'whyReduced' : 'whyPattern', { pattern });
  return [
    joined([
      name && saying(name),
      saying(pairReason(kind, pair)),
      clueNote(game, pair.far, 'A'),
      clueNote(game, pair.near, 'B'),
      ...pair.beyond.map((clue) => clueNote(game, clue)),
      { marks: pair.shared.map((cell) => [cell, SHARED_MARK]) },
    ]),
  ];
}

export function reasonNote(game: GameReader, explanation: Explanation): { pages: Note[] } {
  const { after = [] } = explanation;
  if (after.length === 0) return { pages: pagesOf(game, explanation) };
  const settled: Marked[] = [];
  const pages = [...after, { ...explanation, cells: [] }].flatMap((step) => {
    const news = step.cells.map((cell): Marked => [cell, HINT_MARKS[step.kind]]);
    const [own] = pagesOf(game, step);
    const page = joined([own, marksNote(game, news), { marks: settled }]);
    const before = joined([own, { marks: settled }]);
    settled.push(...news);
    // Beside the buttons there is no room for that long name too.
    if (!step.pattern || !step.pair?.isReduced) return page;
    return [
      { ...before, says: page.says.slice(0, 1) },
      { ...page, says: page.says.slice(1) },
    ];
  });
  return { pages: [...pages, { says: [conclusion(explanation)], marks: settled }] };
}
