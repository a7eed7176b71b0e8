// With few layouts left, tries every line of play and takes the move that wins in most of them.
import type { Steps } from '../../engine/steps.js';
import { Budget, isLimit } from '../budget.js';
import type { Odds } from '../count/odds.js';

const MOST_LAYOUTS = 1000;
const MOST_CELLS = 64;
const SEARCH_STEPS = 3e6;
/** What a layout shows at a cell: a count of unknown mines around it, or this. */
const HIT_MINE = 9;

/** What a cell shows in each layout. */
type Column = Uint8Array;

/** Undefined if the endgame is too large to search, has no total, or has no move that tells anything. */
export function* bestEndgameMove(odds: Odds, cells: number[]): Steps<number | undefined> {
  if (odds.knowledge.density !== undefined) return undefined;
  if (cells.length > MOST_CELLS || odds.logLayouts > Math.log(MOST_LAYOUTS)) return undefined;
  const budget = new Budget(SEARCH_STEPS, 'the endgame is too large to search');
  try {
    const layouts = listLayouts(odds, cells, budget);
    const columns: Column[] = cells.map((_, n) => Uint8Array.from(layouts, (shown) => shown[n]));
    const { move } = yield* new Search(budget).best([...layouts.keys()], columns, 0);
    return move && cells[columns.indexOf(move)];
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

/** The cells whose number differs among these layouts, safest first. No other ever will again. */
function movesAmong(ids: number[], columns: Column[]): { move: Column; survivals: number }[] {
  const moves = [];
  for (const move of columns) {
    let survivals = ids.length;
    let numbers = 0;
    for (let n = 0; n < ids.length; n++) {
      const bit = 1 << move[ids[n]];
      numbers |= bit;
      survivals -= bit >> HIT_MINE;
    }
    numbers &= ~(1 << HIT_MINE);
    if (numbers & (numbers - 1)) moves.push({ move, survivals });
  }
  return moves.sort((a, b) => b.survivals - a.survivals);
}

function byNumberShown(ids: number[], move: Column): (number[] | undefined)[] {
  const outcomes: (number[] | undefined)[] = [];
  for (const id of ids) {
    const shown = move[id];
    outcomes[shown] ??= [];
    outcomes[shown].push(id);
  }
  return outcomes;
}

class Search {
  private readonly budget: Budget;
  /** By the layouts that are left. Where it is not exact, no play wins more. */
  private readonly known = new Map<string, { wins: number; isExact: boolean }>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** The best move for these layouts, and in how many perfect play wins, if that is over `toBeat`. */
  *best(ids: number[], columns: Column[], toBeat: number): Steps<{ move?: Column; wins: number }> {
    if (this.budget.spend((ids.length + 8) * (columns.length + 4))) yield;
    const moves = movesAmong(ids, columns);
    const telling = moves.map(({ move }) => move);
    // Where no move tells anything, one layout can still be guessed.
    let best: { move?: Column; wins: number } = { wins: Math.max(1, toBeat) };
    for (const { move, survivals } of moves) {
      if (survivals <= best.wins) break;
      const outcomes = byNumberShown(ids, move);
      let wins = survivals;
      for (let shown = 0; shown < HIT_MINE && wins > best.wins; shown++) {
        const outcome = outcomes[shown];
        if (!outcome || outcome.length === 1) continue;
        wins -= outcome.length;
        const needed = best.wins - wins;
        const key = String.fromCharCode(...outcome);
        let known = this.known.get(key);
        if (!known || (!known.isExact && known.wins > needed)) {
          const found = yield* this.best(outcome, telling, needed);
          known = { wins: found.wins, isExact: found.wins > needed };
          this.known.set(key, known);
        }
        wins += known.wins;
      }
      if (wins > best.wins) best = { move, wins };
      // A safe move that tells something costs nothing.
      if (survivals === ids.length) break;
    }
    return best;
  }
}
