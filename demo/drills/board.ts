// The board of the drills. It plays no move: it says whether one is an answer, and the coach says why not.
import type { SpamSweeper, Strings } from 'spam-sweeper';
import { Game, type Move, type Rules } from 'spam-sweeper/engine';
import { review } from 'spam-sweeper/solver';
import { createGame } from '../shared/language.js';
import { percentText } from '../shared/words.js';
import {
  answersAmong,
  hiddenCellsOf,
  isAmong,
  isCertain,
  lowestRisk,
  type HiddenCell,
} from './position.js';
import type { Drill } from './sets.js';

/** A second press on the cell within this time belongs to the first, and not to the next drill. */
const DOUBLE_PRESS_MS = 500;

interface Listeners {
  onRight: () => void;
  /** With what the coach's reason does not say. */
  onWrong: (more?: string) => void;
}

const CONTROLS = 'counter mode';

function taskOf(
  { mistake }: Drill,
  cells: HiddenCell[],
  rules: Rules,
): [title: string, help: string] {
  if (!cells.some(isCertain)) return ['Open the safest cell', 'No cell is certain.'];
  const origin = mistake?.from === 'game' ? 'This is from one of your games. ' : '';
  const marking = rules === 'spam' ? 'defuse a can' : 'flag a mine';
  return ['Find one certain step', `${origin}Open a safe cell, or ${marking}.`];
}

/** In place of the element's own instructions, in either mode. */
function stringsFor(drill: Drill, cells: HiddenCell[], rules: Rules): Strings {
  const [title, help] = taskOf(drill, cells, rules);
  return {
    ready: title,
    flagMode: title,
    practiceHelp: help,
    practiceDefuse: `${help} Defuse is on, so a click or tap defuses.`,
    ...(!cells.some(isCertain) && { howToFlag: '' }),
  };
}

export class DrillBoard {
  readonly element: SpamSweeper = createGame({
    fit: true,
    practice: true,
    controls: CONTROLS,
  });
  readonly #listeners: Listeners;
  #cells: HiddenCell[] = [];
  #lastRight?: Move & { at: number };

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    this.element.addEventListener('sweeper-before-move', (event) => {
      if (!this.#answer(event.detail.move)) event.preventDefault();
    });
  }

  show(drill: Drill, rules: Rules): void {
    const { board } = drill;
    this.#cells = hiddenCellsOf(new Game({ board, rules }));
    Object.assign(this.element, {
      board,
      rules,
      controls: CONTROLS,
      strings: stringsFor(drill, this.#cells, rules),
    });
    // It may be the same board again.
    this.element.newGame();
  }

  /** The coach marks the simplest step, and gives its reason. */
  showStep(): void {
    // The element tells the player if that code cannot be fetched.
    this.element.showHint().catch(() => undefined);
  }

  /** They would give the answer away, so they come only after a miss. */
  offerOdds(): void {
    this.element.controls = `${CONTROLS} odds`;
  }

  #isRepeat({ row, column }: Move): boolean {
    const last = this.#lastRight;
    return (
      last?.row === row && last.column === column && performance.now() - last.at < DOUBLE_PRESS_MS
    );
  }

  /** Returns whether practice will refuse the move, and so give the reason. */
  #answer(move: Move): boolean {
    const after = Game.restore(this.element.save());
    const cell = this.#cells.find(({ row, column }) => row === move.row && column === move.column);
    const isChord = move.action === 'chord';
    if (this.#isRepeat(move) || !(isChord || cell) || !after.play(move)) return false;
    // Every mark on the board is proven, so a chord that opens anything is right.
    if (!cell || isAmong(answersAmong(this.#cells), move)) {
      this.#lastRight = { ...move, at: performance.now() };
      // Not within the event, since the next drill replaces the game.
      queueMicrotask(this.#listeners.onRight);
      return false;
    }
    if (review(after).at(0)?.verdict !== 'forced') {
      this.#listeners.onWrong();
      return true;
    }
    // In a game this guess would be allowed.
    const risk = percentText(move.action === 'flag' ? 1 - cell.risk : cell.risk);
    const best = this.#cells.some(isCertain)
      ? 'another is certain'
      : `the best has ${percentText(lowestRisk(this.#cells))}`;
    this.#listeners.onWrong(`That move has ${risk} risk, and ${best}.`);
    this.showStep();
    return false;
  }
}
