// A position as the page holds it, and as it stands in a link: `position=11HH/HHHH&mines=3`.
import { readPosition } from 'spam-sweeper/formats';

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** With no total, the chance of a mine in a hidden cell before the clues are seen. */
export const DENSITY = 0.2;

export interface Draft {
  view: string[];
  mines: number | null;
  /** The total is a level's, since the text gave none. */
  assumed?: boolean;
  /** The total was worked out from the game's counter. */
  isByCounter?: boolean;
  /** The sides beyond which the board goes on. With any, the total says nothing about the view. */
  cut?: Side[];
}

export type Edit = (changes: Partial<Draft>) => void;

export const totalOf = ({ mines, cut = [] }: Draft): number | null =>
  cut.length > 0 ? null : mines;

export const flagsIn = (view: string[]): number => view.join('').replace(/[^FS]/g, '').length;

/**
 * A flag that turns out to be a number, or the other way round, was copied wrong. A total that came
 * from the counter was then wrong too. Other flags are set in play, and leave the total as it is.
 */
export function withView(draft: Draft, view: string[]): Draft {
  if (!draft.isByCounter || draft.mines === null) return { ...draft, view };
  const [before, after] = [draft.view.join(''), view.join('')];
  const turned = (from: string, to: string): number =>
    from.split('').filter((symbol, n) => /\d/.test(symbol) && flagsIn([to[n]]) > 0).length;
  return {
    ...draft,
    view,
    mines: Math.max(0, draft.mines + turned(before, after) - turned(after, before)),
  };
}

export function addressOfDraft({ view, mines, assumed, cut = [] }: Draft): string {
  const fields = [
    // Chats drop question marks from the end of a link.
    `position=${view.join('/').replaceAll('?', 'H')}`,
    mines !== null && `mines=${mines}`,
    assumed && 'assumed=1',
    cut.length > 0 && `cut=${cut.join('-')}`,
  ];
  return fields.filter(Boolean).join('&');
}

/** Null if the fields name no position. It throws for a broken one. */
export function draftIn(fields: URLSearchParams): Draft | null {
  const cells = fields.get('position');
  if (cells === null) return null;
  const total = /^\d+/.exec(fields.get('mines') ?? '');
  return {
    view: readPosition(cells).view,
    mines: total && Number(total[0]),
    assumed: total !== null && fields.has('assumed'),
    cut: SIDES.filter((side) => fields.get('cut')?.includes(side)),
  };
}
