// The arrangement for a phone held upright: the mode button is at the foot, under the thumb.
import type { HostWindow } from '../../view/while-connected.js';
import { LABEL_HEIGHT, onScreen, plan, spaceIn, type Plan, type Room, type Size } from './plan.js';

/** The mode button's least height. As in thumb.css. */
export const DOCK_HEIGHT = 48;
/** A lower box cannot spare that. */
const LEAST_HEIGHT = 360;

export const isUprightTouchScreen = (hostWindow: HostWindow): boolean =>
  hostWindow.matchMedia('(pointer: coarse) and (orientation: portrait)').matches;

export const suitsThumb = ({ clientWidth, clientHeight }: Element): boolean =>
  clientHeight >= Math.max(LEAST_HEIGHT, clientWidth);

interface ThumbPlan {
  room: Room;
  chosen: Plan;
  /** The board has the message's room, and the message lies over it when there is one. */
  floats: boolean;
  /** The height that is left over. */
  spare: number;
}

/** `messageHeight` is what the board would gain if the message floated. */
export function planForThumb(given: Room, size: Size, messageHeight: number): ThumbPlan {
  // Nothing goes beside the board.
  const usual = { ...given, sideWidth: given.width };
  const larger = { ...usual, stackedHeight: usual.stackedHeight - messageHeight };
  const withMessage = plan(usual, size);
  const without = plan({ ...larger, height: larger.height - LABEL_HEIGHT }, size);
  const growth = (without.cell - withMessage.cell) * onScreen(size, without).rows;
  // A board that used less of the message's room would leave an empty band.
  const floats = messageHeight > 0 && (withMessage.scrolls || growth > messageHeight / 3);
  const room = floats ? larger : usual;
  const chosen = floats ? without : withMessage;
  const { rows, columns } = onScreen(size, chosen);
  // A board that scrolls anyway may as well fill the width.
  const filling = Math.min(Math.floor(room.width / columns), room.largest);
  const cell = chosen.scrolls ? Math.max(chosen.cell, filling) : chosen.cell;
  const taken = rows * cell + (floats ? LABEL_HEIGHT : 0);
  const spare = Math.max(0, spaceIn(room, chosen).height - taken);
  return { room, chosen: { ...chosen, cell }, floats, spare };
}
