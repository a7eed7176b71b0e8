import { badValue } from '../../engine/error.js';
import { Random, randomSeed } from '../../engine/random.js';
import { resolveSeed } from '../../engine/settings.js';
import { inRuns, RUN_LENGTH, type Steps } from '../../engine/steps.js';
import { DEFUSED, FLAG, WRONG } from '../../engine/symbols.js';
import { oddsOf, type Odds } from '../count/odds.js';
import { CLUE, MINE, SAFE, UNKNOWN } from '../knowledge.js';
import type { LayoutRequest } from '../types.js';
import { drawExtraMines, drawRegion, spreading } from './draw.js';

const REGIONS_PER_STEP = 200;

function boardSymbol(seen: string, kind: number): string {
  if (kind === CLUE) return '_';
  const isMarked = seen === FLAG || seen === DEFUSED || seen === WRONG;
  if (kind === MINE) return isMarked ? '!' : '*';
  return isMarked ? 'w' : '.';
}

/** Board text for one of the layouts that fit a position, each equally likely. */
export function* layoutSteps(request: LayoutRequest): Steps<string[]> {
  const odds = yield* oddsOf(request);
  if (odds.knowledge.density !== undefined)
    throw badValue('invalid-input', 'mines', null, 'a layout needs the total');
  return yield* drawLayout(odds, request);
}

/** One of the layouts that `odds` has counted. It uses up `odds`. */
export function* drawLayout(odds: Odds, request: LayoutRequest): Steps<string[]> {
  const { knowledge, sweeps, groups, join, freeCells } = odds;
  const random = new Random(`layout:${resolveSeed(request.seed) ?? randomSeed()}`);
  const { grid, kinds } = knowledge;
  let minesLeft = knowledge.unknownMines;
  for (const { cells } of groups) for (const cell of cells) kinds[cell] = SAFE;
  const extras = yield* drawExtraMines(join, random);
  for (const [n, sweep] of sweeps.entries()) {
    const mines = sweep.fewest + extras[n];
    for (const cell of yield* drawRegion(sweep, mines, random)) kinds[cell] = MINE;
    minesLeft -= mines;
    if ((n + 1) % REGIONS_PER_STEP === 0) yield;
  }

  const isNextMine = spreading(minesLeft, freeCells, random);
  const symbolAt = (index: number): string => {
    if (kinds[index] === UNKNOWN) kinds[index] = isNextMine() ? MINE : SAFE;
    const { row, column } = grid.cellAt(index);
    return boardSymbol(request.view[row][column], kinds[index]);
  };
  const board: string[] = [];
  const write = (from: number, to: number): void => {
    board.push(...grid.text(symbolAt, from, to));
  };
  yield* inRuns(0, grid.rows, write, Math.ceil(RUN_LENGTH / grid.columns));
  return board;
}
