// Turns a proof by several clues into steps that a player can follow. It supposes the opposite of
// what is proven, and goes from clue to clue until one of them cannot be met.
import type { Constraint } from '../knowledge.js';
import type { Link } from '../types.js';

/** One letter each. */
const MOST_CLUES = 26;
/** Every way to divide them into two sides is tried. */
const MOST_COMPARED = 10;

export interface Walk {
  /** They name clues by their cells' indices. */
  links: Link<number>[];
  /** The cell that has two cases. */
  split?: number;
}

/** What is left of the constraints once these cells each hold `mines`. */
const given = (constraints: Constraint[], cells: number[], mines: number): Constraint[] =>
  constraints.map((constraint) => {
    const rest = constraint.cells.filter((cell) => !cells.includes(cell));
    const need = constraint.need - mines * (constraint.cells.length - rest.length);
    return { ...constraint, need, cells: rest };
  });

/** Takes one-clue steps. `stuck` is null if they end at a clue that cannot be met. */
function follow(constraints: Constraint[]): { links: Link<number>[]; stuck: Constraint[] | null } {
  const links: Link<number>[] = [];
  for (let left = constraints; ;) {
    const unmet = left.find(({ need, cells }) => need < 0 || need > cells.length);
    if (unmet) {
      links.push({ type: unmet.need < 0 ? 'too-many' : 'too-few', clue: unmet.index, cells: [] });
      return { links, stuck: null };
    }
    const next = left.find(({ need, cells }) => need === 0 || need === cells.length);
    if (!next) return { links, stuck: left };
    links.push({
      type: next.need === 0 ? 'rest-safe' : 'rest-mines',
      clue: next.index,
      cells: next.cells,
    });
    const others = left.filter((constraint) => constraint !== next);
    left = given(others, next.cells, Math.sign(next.need));
  }
}

const needOf = (constraints: Constraint[]): number =>
  constraints.reduce((sum, { need }) => sum + need, 0);

/** Finds clues with no cell in common, which need more mines than the other clues leave room for. */
function shortage(constraints: Constraint[]): Link<number> | undefined {
  if (constraints.length > MOST_COMPARED) return undefined;
  for (let sides = 1; sides < 2 ** constraints.length - 1; sides++) {
    const needing = constraints.filter((_, n) => (sides >> n) & 1);
    const limiting = constraints.filter((constraint) => !needing.includes(constraint));
    const cells = needing.flatMap((constraint) => constraint.cells);
    const shared = cells.filter((cell) => limiting.some((each) => each.cells.includes(cell)));
    const [need, allowed] = [needOf(needing), needOf(limiting)];
    const room = allowed + cells.length - shared.length;
    if (need <= room || new Set(cells).size < cells.length) continue;
    const indices = (side: Constraint[]): number[] => side.map(({ index }) => index);
    return {
      type: 'short',
      needing: indices(needing),
      need,
      limiting: indices(limiting),
      cells: shared,
      allowed,
      room,
    };
  }
  return undefined;
}

/** The steps to a clue that cannot be met, with none to spare. Null if they get stuck. */
function shortestRefutation(constraints: Constraint[]): Link<number>[] | null {
  if (follow(constraints).stuck) return null;
  let needed = constraints;
  for (const constraint of constraints) {
    const others = needed.filter((each) => each !== constraint);
    if (!follow(others).stuck) needed = others;
  }
  return follow(needed).links;
}

/** Finds a cell that fails both as a mine and as safe, in the fewest steps. */
function bothWays(constraints: Constraint[]): Required<Walk> | undefined {
  const walks = [...new Set(constraints.flatMap(({ cells }) => cells))].flatMap((split) => {
    const asMine = shortestRefutation(given(constraints, [split], 1));
    const asSafe = asMine && shortestRefutation(given(constraints, [split], 0));
    if (!asMine || !asSafe) return [];
    const links: Link<number>[] = [{ type: 'if-mine' }, ...asMine, { type: 'if-safe' }, ...asSafe];
    return { links, split };
  });
  return walks.sort((a, b) => a.links.length - b.links.length).at(0);
}

/** `constraints` prove that `cell` holds `mines`, with none to spare. Undefined if no walk is found. */
export function walkOf(constraints: Constraint[], cell: number, mines: number): Walk | undefined {
  if (constraints.length > MOST_CLUES) return undefined;
  const { links, stuck } = follow(given(constraints, [cell], 1 - mines));
  if (!stuck) return { links };
  const short = shortage(stuck);
  if (short) return { links: [...links, short] };
  const cases = bothWays(stuck);
  return cases && { links: [...links, ...cases.links], split: cases.split };
}
