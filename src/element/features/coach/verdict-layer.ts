import type { Verdict } from '../../../solver/advice/verdict.js';
import type { Text } from '../../text/translator.js';
import type { Layer, Overlay } from '../../view/layers.js';
import { percentOf } from '../percent.js';
import { HINT_MARKS, outline, phrase } from './marks.js';

const layer = (text: Text, overlay?: Overlay): Layer => ({
  overlay,
  message: () => ({ detail: [text] }),
});

export function verdictLayer(verdict: Verdict): Layer {
  if (verdict.kind === 'mistake') return layer(phrase('verdictMistake'), outline(verdict.clues));
  const percent = percentOf(verdict.risk);
  if (verdict.kind !== 'unneeded') {
    return layer(phrase(verdict.kind === 'forced' ? 'verdictForced' : 'verdictFirst', { percent }));
  }
  return layer(phrase('verdictUnneeded', { percent }), (row, column) =>
    verdict.wasSafe(row, column) ? HINT_MARKS.safe : undefined,
  );
}
