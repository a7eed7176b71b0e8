// Keeps drills of each kind ready, since a rare one takes dozens of games to find.
import { dealDrill, drillsIn } from './deal.js';
import { ALL_KINDS, type Kind } from './kinds.js';

const KEPT_READY = 2;

const ready = new Map(ALL_KINDS.map((kind): [Kind, string[][]] => [kind, []]));
let timer: ReturnType<typeof setTimeout> | undefined;

const newSeed = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** One game in each task, so that the page stays quick. */
function refill(): void {
  const wanted = ALL_KINDS.filter((kind) => (ready.get(kind)?.length ?? 0) < KEPT_READY);
  if (wanted.length === 0) return;
  // One of a game, or the next drill could be on the board of the last.
  const last = [...drillsIn(newSeed(), wanted)].at(-1);
  if (last) ready.get(last[0])?.push(last[1]);
  timer = setTimeout(refill);
}

export function takeBoard(kind: Kind): string[] {
  clearTimeout(timer);
  // After the drill has been drawn.
  timer = setTimeout(refill, 100);
  return ready.get(kind)?.shift() ?? dealDrill(kind, newSeed());
}
