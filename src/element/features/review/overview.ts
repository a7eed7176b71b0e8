// What a review says before its first step.
import type { GameReader } from '../../../engine/reader.js';
import type { Judgement } from '../../../solver/types.js';
import { listed } from '../../shared/listed.js';
import { withFullStop } from '../../text/full-stop.js';
import type { Text } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { isKeyMoment, type Timeline } from './timeline.js';
import { phrase } from './words.js';

function lossText({ verdict }: Judgement, { lostToBadGuess }: Timeline): Text {
  if (verdict === 'mistake') return phrase('summaryMistake');
  if (verdict === 'unneeded') return phrase('summaryUnneeded');
  return phrase(lostToBadGuess ? 'summaryRisky' : 'summaryUnlucky');
}

function countsOf(timeline: Timeline): Text[] {
  const moves = timeline.steps.filter((step) => step.type === 'move');
  const kept = moves.filter(({ isUndone }) => !isUndone).map(({ judged }) => judged);
  const proven = kept.filter(({ verdict }) => verdict === 'proven').length;
  const lucky = kept.filter(({ verdict, fatal }) => verdict !== 'proven' && !fatal).length;
  const undone = moves.length - kept.length;
  const loss = kept.find(({ fatal }) => fatal);
  return [
    proven > 0 && phrase('summaryProven', { count: proven }),
    lucky > 0 && phrase('summaryLucky', { count: lucky }),
    undone > 0 && phrase('summaryUndone', { count: undone }),
    loss && lossText(loss, timeline),
  ].filter((text) => typeof text === 'function');
}

export function overviewOf(
  game: GameReader,
  timeline: Timeline,
  { showsAll }: { showsAll: boolean },
): Sentences {
  const { steps, wasted, hasGaps } = timeline;
  const counts = countsOf(timeline);
  const moments = steps.filter(isKeyMoment);
  // A share code tells of help, but not whether that was an undo.
  const isClean = !game.state.assisted && moments.every(({ type }) => type === 'pause');
  const found =
    counts.length > 0
      ? [withFullStop(listed(counts)), isClean && phrase('reviewClean')]
      : [phrase('reviewEmpty')];
  const next = showsAll
    ? [steps.length > 0 && phrase('reviewMoves')]
    : [
        phrase('reviewSteps', { count: moments.length }),
        moments.length < steps.length && phrase('reviewAllHelp'),
      ];
  return [
    ...found,
    hasGaps && phrase('reviewUndone'),
    wasted > 0 && phrase('reviewWasted', { count: wasted }),
    ...next,
  ];
}
