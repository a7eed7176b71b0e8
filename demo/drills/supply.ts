// Keeps drills of each kind ready, since a rare one takes dozens of games to find.
import { randomName } from '../shared/storage.js';
import { dealDrill, drillsIn } from './deal.js';
import { ALL_KINDS, type Kind } from './kinds.js';

const KEPT_READY = 2;

const ready = new Map(ALL_KINDS.map((kind): [Kind, string[][]] => [kind, []]));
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

export function takeBoard(kind: Kind): string[] {
  clearTimeout(timer);
  // After the drill has been drawn.
  timer = setTimeout(refill, 100);
  return ready.get(kind)?.shift() ?? dealDrill(kind, randomName());
}
