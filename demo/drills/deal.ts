// Plays seeded games as the solver would, and keeps the positions that make a fair drill.
import { Game } from 'spam-sweeper/engine';
import { hint, type Hint } from 'spam-sweeper/solver';
import type { Kind } from './kinds.js';
import {
  answersAmong,
  boardOf,
  hiddenCellsOf,
  isAmong,
  isCertain,
  kindOf,
  lowestRisk,
  type HiddenCell,
} from './position.js';

/** It fits a phone that is held either way. */
const BOARD = { size: 7, mines: 10, firstClick: 'marked' } as const;
/** A player can tell two risks apart that differ by this much. */
const CLEAR_GAP = 0.1;
/** With more hidden cells, the odds are too much to work out. */
const MOST_TO_WEIGH = 16;
/** The first steps of a game are all much alike. */
const FIRST_MOVE_DRILLED = 4;

/** Opening a cell at random is seldom right. */
function needsThought(cells: HiddenCell[]): boolean {
  const reveals = answersAmong(cells).filter(({ action }) => action === 'reveal');
  return cells.some(({ risk }) => risk < 1) && reveals.length <= cells.length / 3;
}

/** The safest cells stand out, and no defuse is as good a bet. */
function isClearGuess(cells: HiddenCell[]): boolean {
  const worse = lowestRisk(cells) + CLEAR_GAP;
  const safest = cells.filter(({ risk }) => risk < worse);
  return (
    cells.length <= MOST_TO_WEIGH &&
    safest.length === answersAmong(cells).length &&
    cells.every(({ risk }) => 1 - risk >= worse)
  );
}

/** The game's steps, each before it is played. They end at the first guess. */
function* stepsOf(game: Game, { withGuess }: { withGuess: boolean }): Generator<Hint> {
  /** While one of these is hidden, the odds need not be worked out again. */
  let certain: HiddenCell[] = [];
  while (game.state.status === 'playing') {
    const view = game.view();
    certain = certain.filter(({ row, column }) => view[row][column] === '?');
    if (certain.length === 0) {
      const cells = hiddenCellsOf(game);
      certain = cells.filter(isCertain);
      // Choosing a guess takes far longer than all the other steps.
      if (certain.length === 0 && !(withGuess && isClearGuess(cells))) return;
    }
    const step = hint({ view, mines: game.state.mines });
    if (step) yield step;
    if (!step || step.kind === 'guess') return;
    game.play(step);
  }
}

/** The first drill of each wanted kind that this seed's game comes upon, as board text. */
export function drillsIn(seed: string, wanted: Kind[]): Map<Kind, string[]> {
  const game = new Game({ ...BOARD, seed });
  const { start } = game.state;
  const found = new Map<Kind, string[]>();
  if (start) game.reveal(start.row, start.column);
  for (const step of stepsOf(game, { withGuess: wanted.includes('guess') })) {
    const kind = kindOf(game.view(), step);
    const isEarly = kind === 'one-number' && game.moves.length < FIRST_MOVE_DRILLED;
    if (!kind || !wanted.includes(kind) || found.has(kind) || isEarly) continue;
    const cells = hiddenCellsOf(game);
    if (needsThought(cells) && isAmong(answersAmong(cells), step)) found.set(kind, boardOf(game));
    if (found.size === wanted.length) break;
  }
  return found;
}

export function dealDrill(kind: Kind, seed: string): string[] {
  for (let n = 0; ; n++) {
    const board = drillsIn(`${seed} ${n}`, [kind]).get(kind);
    if (board) return board;
  }
}
