import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Game } from '../../engine/game.js';
import type { Overlay } from '../coach/types.js';
import type { BoardInput } from '../input/board-input.js';
import type { SweeperState } from '../types.js';
import { nameOfSymbol, type Words } from '../words/words.js';
import type { BoardWindow } from './board-window.js';
import { ICONS } from './icons.js';

export interface GridView {
  game: Game;
  state: SweeperState;
  words: Words;
  window: BoardWindow;
  input: BoardInput;
  marks: Overlay | null;
  odds: Overlay | null;
}

/** How a character of view text is drawn; `+` is the start cell. */
interface Face {
  part: string;
  name: string;
  content: unknown;
}

function faceOf(words: Words, symbol: string): Face {
  const spam = words.rules === 'spam';
  const faces: Record<string, [part: string, content: unknown]> = {
    '?': ['hidden', nothing],
    '+': ['hidden cell-start', ICONS.start],
    '0': ['open', nothing],
    F: ['flag', ICONS.flag],
    S: ['defused', words.say('defusedLetter')],
    '*': ['mine', spam ? ICONS.can : ICONS.mine],
    X: ['exploded', spam ? ICONS.burstCan : ICONS.burstMine],
    W: ['wrong', ICONS.wrong],
  };
  const [part, content] = faces[symbol] ?? [`open cell-${symbol}`, symbol];
  return { part: `cell cell-${part}`, name: nameOfSymbol(words, symbol), content };
}

/** Holds the place of the rows or columns that are not drawn before this one. */
function gapBefore(drawn: number[], at: number, side: 'top' | 'left'): string | typeof nothing {
  const skipped = drawn[at] - (at > 0 ? drawn[at - 1] + 1 : 0);
  return skipped ? `margin-${side}:calc(${skipped}*var(--pitch))` : nothing;
}

const itself = (n: number): number => n;

export function gridTemplate(view: GridView): TemplateResult {
  const { game, state, words, window, input, marks, odds } = view;
  const { cursor, drawnRows, drawnColumns } = window;
  const { paused, start, status } = state;
  const press = paused || status === 'won' || status === 'lost' ? null : input.press;
  const reach = press?.wide ? 1 : 0;
  const faces: Record<string, Face> = {};

  const symbolAt = (row: number, column: number): string => {
    if (paused) return '?';
    const symbol = game.cell(row, column);
    return symbol === '?' && start?.row === row && start.column === column ? '+' : symbol;
  };

  const cellTemplate = (row: number, at: number, symbol: string, pressedRow: boolean): unknown => {
    const column = drawnColumns[at];
    let { part, name, content } = (faces[symbol] ??= faceOf(words, symbol));
    for (const mark of [odds?.(row, column), marks?.(row, column)]) {
      if (!mark) continue;
      part += ` ${mark.part}`;
      name = mark.name(name)(words);
      if (symbol !== 'F') content = mark.icon ? ICONS[mark.icon] : (mark.text?.(words) ?? content);
    }
    const hidden = symbol === '?' || symbol === '+';
    if (pressedRow && hidden && Math.abs(column - press!.cell.column) <= reach) {
      part += ' cell-pressed';
    }
    // No white space inside: it would be a text node in every cell.
    // prettier-ignore
    return html`<div
      role="gridcell"
      part=${part}
      aria-colindex=${column + 1}
      aria-label=${words.say('cell', { state: paused ? words.say('paused') : name, row: row + 1, column: column + 1 })}
      tabindex=${row === cursor.row && column === cursor.column ? 0 : -1}
      .style=${gapBefore(drawnColumns, at, 'left')}
    >${content}</div>`;
  };

  const columnsKey = drawnColumns.join();
  const rowTemplate = (row: number, at: number): unknown => {
    let symbols = '';
    for (const column of drawnColumns) symbols += symbolAt(row, column);
    const gap = gapBefore(drawnRows, at, 'top');
    const pressedRow = !!press && Math.abs(row - press.cell.row) <= reach;
    const cursorColumn = row === cursor.row && cursor.column;
    const looks = [symbols, columnsKey, gap, pressedRow && press, cursorColumn];
    // A move redraws only the rows that it changes.
    return guard([...looks, words, paused, marks, odds], () => {
      const cells = repeat(drawnColumns, itself, (_, n) =>
        cellTemplate(row, n, symbols[n], pressedRow),
      );
      return html`<div role="row" aria-rowindex=${row + 1} .style=${gap}>${cells}</div>`;
    });
  };

  return html`<div
    part="board"
    role="grid"
    tabindex="-1"
    aria-label=${words.say('board', { rows: state.rows, columns: state.columns })}
    aria-describedby="keys"
    aria-rowcount=${state.rows}
    aria-colcount=${state.columns}
    aria-busy=${state.dealing}
    @scroll=${window.measure}
    @pointerdown=${input}
    @pointermove=${input}
    @pointerup=${input}
    @pointercancel=${input}
    @lostpointercapture=${input}
    @mousedown=${input}
    @click=${input}
    @contextmenu=${input}
    @keydown=${input}
    @focusin=${input}
    @focusout=${input}
  >
    <div role="rowgroup">
      ${repeat(drawnRows, itself, rowTemplate)}
      <div class="cue" aria-hidden="true"></div>
    </div>
  </div>`;
}
