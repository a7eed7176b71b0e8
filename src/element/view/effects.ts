// Decoration that nothing waits for. The board is already in its final state underneath.
import type { GameReader } from '../../engine/reader.js';
import type { Cell } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import type { ScrollPlace } from './board-window.js';
import { cellOf, elementOf } from './cells.js';

/** Bounds the cost of an effect on any board. */
const MOST_ANIMATED = 150;
const STEP_MS = 18;

export const reducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

const distance = (a: Cell, b: Cell): number => Math.hypot(a.row - b.row, a.column - b.column);

/** The cells of a flood fade from hidden to open, outward from the move. */
export function ripple(root: ParentNode, game: GameReader, origin: Cell): void {
  if (reducedMotion()) return;
  // Animating colours needs no compositor layer for each cell, as opacity would.
  const from = { offset: 0, backgroundColor: 'var(--hidden)', color: 'transparent' };
  let count = 0;
  for (const cell of game.lastChanged()) {
    count++;
    if (count > MOST_ANIMATED) break;
    const delay = Math.min(distance(cell, origin), 10) * STEP_MS;
    elementOf(root, cell)?.animate([from], { duration: 120, delay, fill: 'backwards' });
  }
}

/** The marked mines hop, in a wave from the winning move. */
export function flourish(root: ParentNode, origin: Cell): void {
  if (reducedMotion()) return;
  const marked = root.querySelectorAll('[part~=cell-defused], [part~=cell-flag]');
  for (const element of [...marked].slice(0, MOST_ANIMATED)) {
    const delay = Math.min(distance(present(cellOf(element)), origin), 20) * 2 * STEP_MS;
    const hop = { scale: [1, 0.6, 1], rotate: ['0deg', '-25deg', '0deg'] };
    element.animate(hop, { duration: 450, delay, easing: 'ease-in-out' });
  }
}

export function vibrate(): void {
  const device: Partial<Navigator> = navigator;
  // Browsers refuse, with a warning, before the player has tapped anything.
  if (device.userActivation?.hasBeenActive !== false) device.vibrate?.(30);
}

/** A ring wider than a fingertip. One that `stays` is there until it is cancelled. */
export function ringAround(
  root: ParentNode,
  { top, left }: ScrollPlace,
  { stays }: { stays: boolean },
): Animation | undefined {
  const ring = { translate: `${left * 100}% ${top * 100}%`, visibility: 'visible' };
  const from = { ...ring, outlineOffset: reducedMotion() ? '40px' : '24px' };
  const to = { ...ring, outlineOffset: '40px', opacity: stays ? 1 : 0 };
  const fill = stays ? 'forwards' : 'none';
  return root
    .querySelector('.cue')
    ?.animate([from, to], { duration: 450, easing: 'ease-in', fill });
}
