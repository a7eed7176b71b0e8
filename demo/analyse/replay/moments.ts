// The guesses and mistakes of a replay, and their marks under the slider.
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Judgement } from 'spam-sweeper/solver';
import { counted } from '../../shared/words.js';

/** The room that one mark needs, in pixels. */
const MARK_WIDTH = 22;

/** The worst first. */
const VERDICTS = {
  mistake: { sign: '✕', one: 'mistake', many: 'mistakes' },
  unneeded: { sign: '▲', one: 'unneeded guess', many: 'unneeded guesses' },
  forced: { sign: '○', one: 'forced guess', many: 'forced guesses' },
  proven: { sign: '', one: 'proven move', many: 'proven moves' },
};

const ORDER = Object.keys(VERDICTS) as Judgement['verdict'][];

export const isMoment = ({ verdict }: Judgement): boolean => verdict !== 'proven';

export const verdictName = ({ verdict }: Judgement): string => VERDICTS[verdict].one;

/** How many there were of each verdict. It is also the key to the marks. */
export function countsTemplate(judged: Judgement[]): unknown[] {
  return ORDER.map((verdict) => {
    const { sign, one, many } = VERDICTS[verdict];
    const { length } = judged.filter((each) => each.verdict === verdict);
    if (length === 0 && verdict !== 'proven') return nothing;
    return html`<span
      ><b class=${verdict} aria-hidden="true">${sign}</b> ${counted(length, one, many)}</span
    >`;
  });
}

export interface Track {
  moveCount: number;
  /** In pixels. */
  width: number;
  seek: (index: number) => void;
}

/** Moments that would overlap share the mark of the worst, with a plus. The buttons reach them all. */
export function marksTemplate(moments: Judgement[], track: Track): TemplateResult[] {
  const placeOf = ({ index }: Judgement): number => (track.width * index) / track.moveCount;
  const worstFirst = ORDER.flatMap((each) => moments.filter(({ verdict }) => verdict === each));
  const groups: Judgement[][] = [];
  for (const moment of worstFirst) {
    const near = groups.find(([worst]) => Math.abs(placeOf(worst) - placeOf(moment)) < MARK_WIDTH);
    if (near) near.push(moment);
    else groups.push([moment]);
  }
  return groups.map(([worst, ...others]) => {
    const press = (): void => {
      track.seek(worst.index);
    };
    const hasMore = others.length > 0;
    return html`<b
      class=${worst.verdict}
      title="${verdictName(worst)}${hasMore ? `, and ${others.length} more` : ''}"
      style=${styleMap({ left: `${placeOf(worst)}px` })}
      @click=${press}
      >${VERDICTS[worst.verdict].sign}<sup ?hidden=${!hasMore}>+</sup></b
    >`;
  });
}
