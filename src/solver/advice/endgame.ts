// With few layouts left, tries every line of play and takes the move that wins in most of them.
import type { Steps } from '../../engine/steps.js';
import { Budget, isLimit } from '../budget.js';
import type { Odds } from '../count/odds.js';

const MOST_LAYOUTS = 1000;
const MOST_CELLS = 64;
const SEARCH_STEPS = 2e7;
/** What a layout shows at a cell: a count of unknown mines around it, or this. */
const HIT_MINE = 9;

/** Undefined if the endgame is too large to search, or has no total. */
export function* bestEndgameMove(odds: Odds, cells: number[]): Steps<number | undefined> {
  if (odds.knowledge.density !== undefined) return undefined;
  if (cells.length > MOST_CELLS || odds.logLayouts > Math.log(MOST_LAYOUTS)) return undefined;
  const budget = new Budget(SEARCH_STEPS, 'the endgame is too large to search');
  try {
    const layouts = listLayouts(odds, cells, budget);
    const search = new Search(layouts, budget);
    const { move } = yield* search.best(layouts.map((_, id) => id));
    return cells[move];
  } catch (error) {
    if (isLimit(error)) return undefined;
    throw error;
  }
}

/** For each layout, what each of `cells` would show. */
function listLayouts({ knowledge, groups }: Odds, cells: number[], budget: Budget): number[][] {
  const { grid, unknownMines } = knowledge;
  const rules = knowledge.constraints().map((rule) => ({ ...rule, room: rule.cells.length }));
  // Cells beside clues go first and region by region, so that dead ends show early.
  const order = [...new Set([...groups.flatMap((group) => group.cells), ...cells])];
  const rulesOf = order.map((cell) => rules.filter((rule) => rule.cells.includes(cell)));
  const mines = new Uint8Array(grid.length);
  const layouts: number[][] = [];
  const fill = (at: number, left: number): void => {
    budget.spend(50);
    if (left < 0 || left > order.length - at) return;
    if (at === order.length) {
      layouts.push(cells.map((cell) => (mines[cell] ? HIT_MINE : grid.sumAround(mines, cell))));
      return;
    }
    for (const rule of rulesOf[at]) rule.room--;
    for (const held of [0, 1]) {
      mines[order[at]] = held;
      for (const rule of rulesOf[at]) rule.need -= held;
      if (rulesOf[at].every(({ need, room }) => need >= 0 && need <= room))
        fill(at + 1, left - held);
      for (const rule of rulesOf[at]) rule.need += held;
    }
    for (const rule of rulesOf[at]) rule.room++;
  };
  fill(0, unknownMines);
  return layouts;
}

class Search {
  private readonly layouts: number[][];
  private readonly budget: Budget;
  private readonly known = new Map<string, number>();

  constructor(layouts: number[][], budget: Budget) {
    this.layouts = layouts;
    this.budget = budget;
  }

  /** The best move when these layouts are left, and in how many of them perfect play wins. */
  *best(ids: number[]): Steps<{ move: number; wins: number }> {
    if (this.budget.spend((ids.length + 8) * this.layouts[0].length)) yield;
    const moves = this.moves(ids);
    // If no move tells anything, only one layout can be guessed: start with its safest cell.
    let best = { move: moves[0].move, wins: 1 };
    for (const { move, survivals, tells } of moves) {
      if (survivals <= best.wins) break;
      if (!tells) continue;
      const outcomes: (number[] | undefined)[] = [];
      for (const id of ids) {
        const shown = this.layouts[id][move];
        outcomes[shown] ??= [];
        outcomes[shown].push(id);
      }
      let wins = survivals;
      for (const outcome of outcomes.slice(0, HIT_MINE)) {
        if (outcome && wins > best.wins) wins -= outcome.length - (yield* this.wins(outcome));
      }
      if (wins > best.wins) best = { move, wins };
      // A safe move that tells something costs nothing.
      if (survivals === ids.length) break;
    }
    return best;
  }

  private *wins(ids: number[]): Steps<number> {
    if (ids.length === 1) return 1;
    const key = String.fromCharCode(...ids);
    const wins = this.known.get(key) ?? (yield* this.best(ids)).wins;
    this.known.set(key, wins);
    return wins;
  }

  private moves(ids: number[]): { move: number; survivals: number; tells: boolean }[] {
    const moves = this.layouts[0].map((_, move) => {
      let survivals = 0;
      let numbers = 0;
      for (const id of ids) {
        const shown = this.layouts[id][move];
        if (shown === HIT_MINE) continue;
        survivals++;
        numbers |= 1 << shown;
      }
      return { move, survivals, tells: (numbers & (numbers - 1)) !== 0 };
    });
    return moves.sort((a, b) => b.survivals - a.survivals);
  }
}
