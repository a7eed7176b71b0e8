// The guesses and mistakes of a replay, and their marks under the slider.
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Judgement } from 'spam-sweeper/solver';
import { counted } from '../../shared/words.js';

/** The room that one mark needs, in pixels. */
const MARK_WIDTH = 18;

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

/** Where marks would overlap, the worst one is drawn. The buttons still reach every moment. */
export function marksTemplate(moments: Judgement[], track: Track): TemplateResult[] {
  const placeOf = ({ index }: Judgement): number => (track.width * index) / track.moveCount;
  const drawn: Judgement[] = [];
  for (const moment of ORDER.flatMap((worst) =>
    moments.filter(({ verdict }) => verdict === worst),
  )) {
    const isClear = drawn.every(
      (other) => Math.abs(placeOf(other) - placeOf(moment)) >= MARK_WIDTH,
    );
    if (isClear) drawn.push(moment);
  }
  return drawn.map((moment) => {
    const press = (): void => {
      track.seek(moment.index);
    };
    return html`<b
      class=${moment.verdict}
      title=${verdictName(moment)}
      style=${styleMap({ left: `${placeOf(moment)}px` })}
      @click=${press}
      >${VERDICTS[moment.verdict].sign}</b
    >`;
  });
}
