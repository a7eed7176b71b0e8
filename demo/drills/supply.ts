// Keeps drills of each kind ready, since a rare one takes dozens of games to find.
import { Game } from 'spam-sweeper/engine';
import { randomName } from '../shared/storage.js';
import { dealDrill, drillsIn } from './deal.js';
import { ALL_KINDS, type Kind } from './kinds.js';

const KEPT_READY = 2;

const ready = new Map(ALL_KINDS.map((kind): [Kind, string[][]] => [kind, []]));
/** The views that the player has seen. A few small openings are common, and would keep coming. */
const seen = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** One game in each task, so that the page stays quick. */
function refill(): void {
  const wanted = ALL_KINDS.filter((kind) => (ready.get(kind)?.length ?? 0) < KEPT_READY);
  if (wanted.length === 0) return;
  // Only one from each game, or two drills in a row could show the same board.
  const last = [...drillsIn(randomName(), wanted)].at(-1);
  if (last) ready.get(last[0])?.push(last[1]);
  timer = setTimeout(refill);
}

const viewOf = (board: string[]): string => new Game({ board }).view().join('/');

export function markSeen(board: string[]): void {
  seen.add(viewOf(board));
}

/** One that has not been seen since the page loaded. */
export function takeBoard(kind: Kind): string[] {
  clearTimeout(timer);
  // After the drill has been drawn.
  timer = setTimeout(refill, 100);
  for (;;) {
    const board = ready.get(kind)?.shift() ?? dealDrill(kind, randomName());
    if (!seen.has(viewOf(board))) return board;
  }
}
