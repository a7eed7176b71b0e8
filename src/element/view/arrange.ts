// Keeps the children of the grid, or of one of its rows, to those that should be drawn.

export type Placed = HTMLElement & { place: number; skipped: number };

export const ROW = { role: 'row', index: 'aria-rowindex', skipped: '--rows-before' } as const;
export const CELL = {
  role: 'gridcell',
  index: 'aria-colindex',
  skipped: '--cells-before',
} as const;

type Kind = typeof ROW | typeof CELL;

function create(document: Document, kind: Kind, place: number): Placed {
  const child = document.createElement('div') as HTMLElement as Placed;
  child.place = place;
  child.skipped = 0;
  child.setAttribute('role', kind.role);
  child.setAttribute(kind.index, String(place + 1));
  return child;
}

/** Gives the first child that stays. The long press's ring comes last, has no place, and so stays. */
function dropBefore(place: number, first: Placed | null): Placed | null {
  let next = first;
  while (next && next.place < place) {
    const old = next;
    next = old.nextElementSibling as Placed | null;
    old.remove();
  }
  return next;
}

/**
 * Gives `parent` a child for each of `places`. No child is ever moved, so the focus stays. A margin
 * holds the place of those that are left out.
 */
export function arrange(
  parent: Element,
  places: number[],
  kind: Kind,
  draw: (child: Placed, at: number) => void,
): void {
  const document = parent.ownerDocument;
  let next = parent.firstElementChild as Placed | null;
  for (let at = 0; at < places.length; at++) {
    const place = places[at];
    next = dropBefore(place, next);
    const child = next?.place === place ? next : create(document, kind, place);
    const skipped = place - (at > 0 ? places[at - 1] + 1 : 0);
    if (skipped !== child.skipped) child.style.setProperty(kind.skipped, `${2 * skipped}em`);
    child.skipped = skipped;
    draw(child, at);
    if (child === next) next = child.nextElementSibling as Placed | null;
    else parent.insertBefore(child, next);
  }
  dropBefore(Infinity, next);
}
